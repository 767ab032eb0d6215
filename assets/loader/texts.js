// The loader's words. The home screen's own come from the catalogues.

import { stored } from "./stored.js";

export const TEXTS = {
  en: {
    tagline: "Entrika and Ca$h 'n Guns, for friends and bots on one screen.",
    downloading: "Fetching the games…",
    starting: "Shuffling the cards…",
    opening: "One moment…",
    resuming: "Your game is coming back…",
    slow: "This is taking longer than it should. You can keep waiting, or try again.",
    download: "Part of Blöf could not be downloaded. Check the connection and try again.",
    crash: "Blöf could not start. Close some other tabs and try again. Your saved games are safe.",
    unsupported:
      "This browser cannot run Blöf. It needs Safari 16.4, Chrome 112, Firefox 121 or later, " +
      "with WebAssembly on. On an iPad or iPhone, Lockdown Mode turns WebAssembly off.",
    retry: "Try again",
  },
  tr: {
    tagline: "Entrika ve Ca$h 'n Guns: arkadaşlarla ve botlarla, tek ekranda.",
    downloading: "Oyunlar indiriliyor…",
    starting: "Kartlar karıştırılıyor…",
    opening: "Bir saniye…",
    resuming: "Oyunun geri geliyor…",
    slow: "Beklenenden uzun sürüyor. Bekleyebilir ya da yeniden deneyebilirsin.",
    download: "Blöf'ün bir bölümü indirilemedi. Bağlantını kontrol edip yeniden dene.",
    crash: "Blöf başlatılamadı. Birkaç sekmeyi kapatıp yeniden dene. Kayıtlı oyunların güvende.",
    unsupported:
      "Bu tarayıcı Blöf'ü çalıştıramıyor. Safari 16.4, Chrome 112, Firefox 121 ya da üstü " +
      "gerekir; WebAssembly de açık olmalı. iPad ve iPhone'da Kilit Modu WebAssembly'yi kapatır.",
    retry: "Yeniden dene",
  },
};

function chooseLanguage() {
  const inLink = /[?&]lang=(\w+)/i.exec(location.hash);
  const wishes = [inLink && inLink[1], stored("blof:lang")].concat(navigator.languages);
  const codes = wishes.map((wish) => String(wish).toLowerCase().split("-")[0]);
  return codes.find((code) => Object.keys(TEXTS).indexOf(code) >= 0) || "en";
}

export const language = chooseLanguage();

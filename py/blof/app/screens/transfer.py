"""Export and Import while they run, and what they say at the end."""

from blof.app.screen import App, Dialog
from blof.app.screens.progress import progress
from blof.app.storage.backup import Export, Import, Transfer
from blof.core.errors import InputError
from blof.ui.i18n import _, explain, speak
from blof.ui.markup import Child, h
from blof.ui.widgets import button, icon


class Transferring(Dialog):
    closable = False
    transfer: Transfer

    def body(self) -> Child:
        stop = button(".button", "stop", _("Stop"), disabled=self.transfer.stopped)
        return progress(self.transfer.done, self.transfer.total), h(".actions", stop)

    def on_stop(self) -> None:
        self.transfer.stopped = True

    def end(self, words: str) -> None:
        if self.app.dialog is self:
            self.app.on_close()
        if words:
            self.app.warn(InputError("{words}", words=words))


class Exporting(Transferring):
    transfer: Export

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.transfer = Export(app.settings, app.history)
        self._files: list[str] = []

    def title(self) -> str:
        return _("The backup is ready") if self._files else _("Exporting")

    def body(self) -> Child:
        if not self._files:
            return super().body()
        count = _("Games exported: {count}.").format(count=self.transfer.done)
        # A browser may hold back a download that comes long after the tap.
        again = button(".button", "download", icon("download"), _("Download again"))
        return h("p", count), h(".actions", again, button(".button.main", "close", _("Done")))

    def start(self) -> None:
        self.app.ask(self)
        self.app.history.jobs.start(self._run())

    def on_download(self) -> None:
        for number, text in enumerate(self._files, 1):
            part = f"-{number}" if number > 1 else ""
            self.app.device.exchange.download(f"blof-backup{part}.json", text)

    async def _run(self) -> None:
        try:
            files = await self.transfer.run()
        except InputError as error:
            self.end(explain(error))
            return
        if self.transfer.stopped:
            self.end("")
            return
        self._files, self.closable = files, True
        self.on_download()


class Importing(Transferring):
    transfer: Import

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.transfer = Import(app.settings, app.history)

    def title(self) -> str:
        return _("Importing")

    def start(self, file: bytes) -> None:
        self.app.on_dismiss()
        self.app.ask(self)
        self.app.history.jobs.start(self._run(file))

    async def _run(self, file: bytes) -> None:
        try:
            await self.transfer.run(file)
        except InputError as error:
            self.end(explain(error))
            return
        speak(self.app.settings.language(self.app.device.page.languages))
        self.end(self._report())

    def _report(self) -> str:
        transfer, fates = self.transfer, self.transfer.fates
        left = fates["refused"] + transfer.total - transfer.done
        refusal = transfer.merge.refusal
        sentences = (
            _("Games added: {added}. Already here: {known}. Unreadable: {unreadable}."),
            fates["updated"] and _("Brought up to date: {updated}."),
            fates["newer"] and _("Kept for a newer version of Blöf: {newer}."),
            left and _("Not stored: {left}. Import the file again to add them."),
            transfer.changed_settings and _("This device's settings were changed to the backup's."),
        )
        counts = fates.copy()
        counts["left"] = left
        told = [sentence.format_map(counts) for sentence in sentences if isinstance(sentence, str)]
        return " ".join([*told, explain(refusal)] if refusal else told)

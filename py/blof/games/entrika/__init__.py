"""Entrika, the Turkish edition of Coup (design by Rikki Tahta; Troy Games, 2015)."""

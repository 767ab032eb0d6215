"""All that the app keeps on the device. docs/saves.md describes the layout and the formats."""

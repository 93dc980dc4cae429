"""The front end. docs/architecture.md says what each folder is for."""

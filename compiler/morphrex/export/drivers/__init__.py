"""Child processes that answer `check --exports` through an export's public interface, one for each code target."""

"""An observer who watches the target, to report on it or to direct the guns."""

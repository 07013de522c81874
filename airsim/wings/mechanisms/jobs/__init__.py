"""What bombing, photographing and observing share: a job done at the price of silent guns."""

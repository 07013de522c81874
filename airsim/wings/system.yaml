title: Wings of War scenarios
sources:  # The first is the default.
  booklet: WW1 Aerial Combat Scenarios
  boxed: Wings of War, as players report it
units:
  ruler: wings.basics.ruler.length

// What the arcade starts with: a display that suits the machine, unless the address names one.

/** Those that the address gives after its `#`, each as a name, `=` and a value. */
export function chosenOptions(): string[] {
  return [...new URLSearchParams(location.hash.slice(1))].map((pair) => pair.join("="));
}

/** The options that say which screen and which device. Of two with one name, the later counts. */
export function displayOptions(): string[] {
  const isTouch = matchMedia("(pointer: coarse)").matches;
  const isUpright = isTouch && innerHeight > innerWidth;
  const usual = {
    screen: isUpright ? "240x320" : "320x240",
    colors: "full",
    device: isTouch ? "touch" : "desktop",
  };
  const chosen = new URLSearchParams(location.hash.slice(1));
  return Object.entries(usual).map(([name, value]) => `${name}=${chosen.get(name) ?? value}`);
}

// The options of the exercise's variants, which two tabs have.
import { byId, onClick } from "../dom";
import { addressWith, copy } from "../links";
import { type Options, OptionsPanel } from "../options";

export function variantPanel(tab: string, current: () => Options, onChange: (options: Options) => void): OptionsPanel {
  byId(`${tab}-options`).append(byId("variant", HTMLTemplateElement).content.cloneNode(true));
  onClick(`${tab}-share`, () =>
    copy(tab, addressWith({ exercise: "", ...current() }), "The link is copied. It opens the exercise with these options."));
  return new OptionsPanel(`${tab}-options`, onChange);
}

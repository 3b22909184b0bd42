// The options of the exercise's variants, which two tabs have.
import { byId, onClick } from "../dom";
import { addressWith, copy, notify } from "../links";
import { type Options, OptionsPanel } from "../options";
import { messageOf } from "../remote";
import { Grader } from "./grader";

export function variantPanel(tab: string, current: () => Options, onChange: (options: Options) => void): OptionsPanel {
  byId(`${tab}-options`).append(byId("variant", HTMLTemplateElement).content.cloneNode(true));
  onClick(`${tab}-share`, () => Grader.start(current()).then(
    () => copy(tab, addressWith({ exercise: "", ...current() }),
      "The link is copied. It opens the exercise with these options."),
    (error: unknown) => {
      notify(tab, `No link is copied. ${messageOf(error)}`);
    }));
  return new OptionsPanel(`${tab}-options`, onChange);
}

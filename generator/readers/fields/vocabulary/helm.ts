// The words of Helm charts' pages.
import { phrase } from "./phrase.js";

/** What only a chart's page has. */
export const OF_A_CHART = phrase(
  /\bhelm(?:-docs| (?:install|upgrade|repo add|chart))\b|\bvalues\.ya?ml\b|\bbadge\/AppVersion-|\bparameters of the [\w ]{1,40} chart\b/i,
  "helm install shop acme/shop",
);
/** Over normal labels. */
export const KEY_LABEL = phrase(/^(?:key|name|parameter|value|option|setting|config)(?: name)?$/, "parameter");
export const DEFAULT_LABEL = phrase(/^(?:default|value|default value)$/, "default");
/** Headings over tables that look like those of values. */
export const ASIDE = phrase(
  /^(?:upgrad|chang(?:e ?log|es)|breaking|migrat|(?:to )?v?\d+\.[\dx]|environment variables$|(?:deprecated|removed) )/i,
  "Upgrading",
  "To 3.0.0",
);
/** In the place of a default: a remark, an expression, or YAML for a list or an object. */
export const NO_VALUE = phrase(
  /^(?:none|n\/a|unset|not set|empty|undefined|required|optional|computed|generated|-)$|^- |: |^see |^\.Values|values\.yaml/i,
  "See values.yaml",
);
/** What a title has around the chart's name. */
export const AROUND_CHART = phrase(
  /^.* (?:package|chart|stack) for |^the |\b(?:helm|charts?|packaged by .*)\b/gi,
  "Acme package for Shop",
);

// A Node built with small ICU has an Intl.Segmenter that crashes the process when it is used. The build
// gives Ink and string-width this one instead.
export { Segmenter as "Intl.Segmenter" } from "unicode-segmenter/intl-adapter";

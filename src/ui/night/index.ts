export { Collection } from "./collection.js";
export { Play } from "./play.js";

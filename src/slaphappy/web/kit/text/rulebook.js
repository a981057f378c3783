import { catalogue } from "./catalogue.js";

export const t = catalogue({
  title: "Rules",
  rules: "Rulebook",
  chat: "Chat",
  contents: "Contents",
  print: "Print",
  loading: "Fetching the rules…",
  retry: "Try again",
  question: "Ask about the rules",
  placeholder: "Who goes first?",
  ask: "Ask",
  thinking: "Looking it up…",
  suggestions: "Try one of these",
  table_happened: "What just happened?",
  table_turn: "Whose turn is it?",
  table_options: "What house rules are on?",
  others: "See also",
  empty: "Type a question first.",
  too_long: "That's too long. Keep it to {count} characters.",
});

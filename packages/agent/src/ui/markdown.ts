import { lexer, type MarkedToken, type Token, type Tokens } from "marked";
import stringWidth from "string-width";
import { commandText, hang, type Look } from "../core/look.ts";

/** Markdown for a terminal, every line indented by `indent`. */
export function markdownText(markdown: string, indent: number, look: Look): string {
  return blocks(lexer(markdown), " ".repeat(indent), look).join("\n\n");
}

/** `label` starts the first line; the others are indented to match. */
function blocks(tokens: Token[], label: string, look: Look): string[] {
  return known(tokens)
    .filter(({ type }) => type !== "space")
    .map((token, index) => block(token, index === 0 ? label : blank(label), look));
}

function block(token: MarkedToken, label: string, look: Look): string {
  switch (token.type) {
    case "heading":
      return hang(label, look.paint.bold(inline(token.tokens, look)), look);
    case "code":
      return (label.trim() ? `${label}\n` : "") + code(token.text, stringWidth(label) + 2, look);
    case "blockquote":
      return blocks(token.tokens, `${label}${look.paint.dim("│")} `, look).join("\n");
    case "list":
      return token.items
        .flatMap((item, index) => {
          const bullet = token.ordered ? `${Number(token.start) + index}.` : "•";
          return blocks(item.tokens, `${index === 0 ? label : blank(label)}${bullet} `, look);
        })
        .join("\n");
    case "table":
      return table(token, blank(label), look);
    case "hr":
      return label + look.paint.dim("───");
    default:
      return hang(label, inline([token], look).trimEnd(), look);
  }
}

function code(text: string, indent: number, look: Look): string {
  const pieces = text.includes("<<") ? [text] : text.split("\n");
  return pieces.map((piece) => commandText(indent, piece, look)).join("\n");
}

function table({ header, rows }: Tokens.Table, indent: string, look: Look): string {
  const cells = [header, ...rows].map((row) => row.map(({ tokens }) => inline(tokens, look)));
  const widths = header.map((_, column) => Math.max(...cells.map((row) => stringWidth(row[column] ?? ""))));
  return cells
    .map((row) => row.map((cell, column) => cell + " ".repeat((widths[column] ?? 0) - stringWidth(cell))).join("  "))
    .map((line, index) => indent + (index === 0 ? look.paint.bold(line.trimEnd()) : line.trimEnd()))
    .join("\n");
}

function inline(tokens: Token[], look: Look): string {
  return known(tokens)
    .map((token) => span(token, look))
    .join("");
}

function span(token: MarkedToken, look: Look): string {
  const { paint } = look;
  switch (token.type) {
    case "strong":
      // Underscores are more often part of a name, such as __init__.py, than emphasis.
      return token.raw.startsWith("_") ? token.raw : paint.bold(inline(token.tokens, look));
    case "em":
      return token.raw.startsWith("_") ? token.raw : paint.italic(inline(token.tokens, look));
    case "codespan":
      return paint.level > 0 ? paint.bold(token.text) : token.raw;
    case "link":
      return token.href.endsWith(token.text) ? token.text : `${inline(token.tokens, look)} (${token.href})`;
    case "br":
      return "\n";
    case "escape":
      return token.text;
    case "paragraph":
    case "text":
      return token.tokens ? inline(token.tokens, look) : token.text;
    default:
      return token.raw;
  }
}

/** Without extensions, marked yields only its own kinds of token. */
function known(tokens: Token[]): MarkedToken[] {
  return tokens as MarkedToken[];
}

function blank(label: string): string {
  return " ".repeat(stringWidth(label));
}

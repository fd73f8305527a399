#include "sinew/studio/edit/brackets.h"

#include <algorithm>
#include <utility>

namespace sinew::studio {
namespace {

constexpr size_t kNone = std::string_view::npos;
constexpr std::string_view kSpace = " \t\r\n", kBreaks = "\r\n";

bool IsSpace(char c) { return c == ' ' || c == '\n' || c == '\t' || c == '\r'; }
bool HasComment(std::string_view gap) { return gap.find('/') != kNone; }
bool HasBreak(std::string_view text) { return text.find_first_of(kBreaks) != kNone; }
bool HasBlankLine(std::string_view gap) {
  return std::ranges::count(gap.substr(0, gap.find('/')), '\n') > 1;
}

std::string TrimStart(std::string_view gap) {
  return std::string(gap.substr(std::min(gap.find_first_not_of(kSpace), gap.size())));
}
std::string TrimEnd(std::string_view gap) {
  return std::string(gap.substr(0, gap.find_last_not_of(kSpace) + 1));
}

std::string IndentOfLastLine(std::string_view text) {
  const std::string_view line = text.substr(text.find_last_of(kBreaks) + 1);
  return std::string(line.substr(0, line.find_first_not_of(" \t")));
}

// Gives `at` if no comment starts there.
size_t EndOfComment(std::string_view text, size_t at) {
  const std::string_view start = text.substr(at, 2);
  if (start == "//") return std::min(text.find_first_of(kBreaks, at), text.size());
  return start == "/*" ? std::min(text.find("*/", at + 2), text.size() - 2) + 2 : at;
}

size_t EndOfString(std::string_view text, size_t at) {
  for (++at; at < text.size() && text[at] != '"'; ++at) at += text[at] == '\\';
  return std::min(at + 1, text.size());
}

// How much of a gap is on its first line. None, if the next item is on that line too.
size_t RestOfLine(std::string_view gap) {
  for (size_t at = 0; at < gap.size(); at = std::max(at + 1, EndOfComment(gap, at))) {
    if (gap[at] == '\r' || gap[at] == '\n') return at;
  }
  return 0;
}

bool EndsInLineComment(std::string_view gap) {
  for (size_t at = gap.find('/'); at != kNone;) {
    const size_t end = std::max(at + 1, EndOfComment(gap, at));
    if (end == gap.size()) return gap.substr(at, 2) == "//";
    at = gap.find('/', end);
  }
  return false;
}

// What the gap before the next item becomes when this one goes.
std::string GapWithout(const Item& gone, const std::string& next, bool is_first, bool is_last) {
  const std::string after = gone.before_comma + gone.trail;
  if (HasComment(gone.lead) || HasComment(after)) {
    const std::string comments = gone.lead + TrimStart(after);
    if (next.empty() ? is_last : next.find_first_of(kBreaks) == 0) return TrimEnd(comments) + next;
    return comments + (EndsInLineComment(comments) ? "\n" : "") + TrimStart(next);
  }
  const bool gives_place = is_first || (HasBreak(gone.lead) && !HasBreak(next)) ||
                           (HasBlankLine(gone.lead) && HasBreak(next));
  return gives_place && !is_last ? gone.lead + TrimStart(next) : next;
}

}  // namespace

size_t EndOfGap(std::string_view text, size_t at) {
  while (at < text.size() && (IsSpace(text[at]) || text[at] == '/')) {
    at = text[at] == '/' ? std::max(at + 1, EndOfComment(text, at)) : at + 1;
  }
  return at;
}

size_t EndOfValue(std::string_view text, size_t at) {
  if (text[at] == '"') return EndOfString(text, at);
  if (text[at] != '{' && text[at] != '[') {
    return std::min(text.find_first_of(" \t\r\n/,]}", at), text.size());
  }
  int depth = 0;
  do {
    const char c = text[at];
    depth += (c == '{' || c == '[') - (c == '}' || c == ']');
    at = c == '"' ? EndOfString(text, at) : c == '/' ? EndOfGap(text, at) : at + 1;
  } while (depth > 0 && at < text.size());
  return at;
}

Style Style::Of(std::string_view text) {
  constexpr size_t kSample = 1 << 16;
  Style style;
  if (const size_t end = text.find('\n'); end != kNone && end > 0 && text[end - 1] == '\r') {
    style.newline = "\r\n";
  }
  bool has_indent = false, has_colon = false, has_comma = false;
  size_t spread_objects = 0, short_objects = 0;
  for (size_t at = EndOfGap(text, 0); at < std::min(text.size(), kSample);) {
    const char c = text[at];
    const size_t end = c == '"' ? EndOfString(text, at) : at + 1;
    at = EndOfGap(text, end);
    const std::string_view gap = text.substr(end, at - end), next = text.substr(at, 1);
    const bool closes = next == "}" || next == "]";
    style.has_trailing_commas |= c == ',' && closes;
    if (closes || next.empty()) continue;
    if (HasBreak(gap)) {
      if (!std::exchange(has_indent, true)) style.indent = IndentOfLastLine(gap);
      spread_objects += c == '{';
    } else if (!HasComment(gap)) {
      const std::string space = gap.empty() ? "" : " ";
      if (c == ':' && !std::exchange(has_colon, true)) style.spacing.colon = ":" + space;
      if (c == ',' && !std::exchange(has_comma, true)) style.spacing.after_comma = space;
      if (c == '{' && short_objects++ == 0) style.spacing.in_braces = space;
    }
  }
  if (!has_comma && style.spacing.colon == ":") style.spacing.after_comma = "";
  // Everyone spreads the outermost, and `assets`.
  style.spreads_objects = spread_objects > 2 && short_objects == 0;
  return style;
}

Brackets::Brackets(std::string_view text, Margin margin)
    : margin_(std::move(margin)), is_object_(text[0] == '{') {
  size_t at = 1;
  const auto take_to = [&](size_t end) {
    const size_t start = std::exchange(at, end);
    return text.substr(start, end - start);
  };
  for (std::string_view gap = take_to(EndOfGap(text, at));;) {
    const size_t rest = RestOfLine(gap);
    (items_.empty() ? head_ : items_.back()->trail) = gap.substr(0, rest);
    if (text[at] == '}' || text[at] == ']') {
      tail_ = gap.substr(rest);
      return;
    }
    Item& item = *items_.emplace_back(std::make_shared<Item>());
    item.lead = gap.substr(rest);
    if (is_object_) {
      item.key = take_to(EndOfString(text, at));
      item.colon = take_to(EndOfGap(text, EndOfGap(text, at) + 1));
    }
    item.value = take_to(EndOfValue(text, at));
    gap = take_to(EndOfGap(text, at));
    item.has_comma = text[at] == ',';
    if (item.has_comma) {
      item.before_comma = gap;
      ++at;
      gap = take_to(EndOfGap(text, at));
    }
  }
}

Item& Brackets::Edit(size_t place) {
  std::shared_ptr<Item>& item = items_[place];
  if (item.use_count() > 1) item = std::make_shared<Item>(*item);
  return *item;
}

std::string Brackets::Join(const Style& style) const {
  std::string text;
  AppendTo(text, style);
  return text;
}

void Brackets::AppendTo(std::string& text, const Style& style) const {
  text += is_object_ ? '{' : '[';
  // A comment that has lost the end of its line must not swallow what follows.
  const auto add_gap = [&](const std::string& rest_of_line, const std::string& lead) {
    text += rest_of_line;
    if (EndsInLineComment(rest_of_line) && lead.find_first_of(kBreaks) != 0) text += style.newline;
    text += lead;
    if (EndsInLineComment(lead)) text.append(style.newline).append(margin_.indent);
  };
  const std::string* rest_of_line = &head_;
  for (size_t i = 0; i < size(); ++i) {
    const Item& item = *items_[i];
    add_gap(*rest_of_line, item.lead);
    text.append(item.key).append(item.colon).append(item.value).append(item.before_comma);
    if (item.has_comma) text += ',';
    rest_of_line = &item.trail;
  }
  add_gap(*rest_of_line, tail_);
  text += is_object_ ? '}' : ']';
}

size_t Brackets::Find(std::string_view key) const {
  const auto has_key = [&](const std::shared_ptr<Item>& item) {
    if (item->key.find('\\') != kNone) return json::Parse(item->key).string == key;
    return std::string_view(item->key).substr(1, item->key.size() - 2) == key;
  };
  return is_object_ ? std::ranges::find_if(items_, has_key) - items_.begin() : size();
}

Margin Brackets::MarginOf(size_t place) const {
  size_t column = items_[place]->key.size() + items_[place]->colon.size();
  // A file on one line may be long, and there it is enough to know that nothing more fits.
  for (size_t i = place; column < 100 * kLineWidth; --i) {
    const Item& item = *items_[i];
    const std::string text =
        i == place ? item.lead : item.lead + item.key + item.colon + item.value + ",";
    column += text.size() - (text.find_last_of(kBreaks) + 1);
    if (HasBreak(text)) return {IndentOfLastLine(text), column};
    if (i == 0) break;
  }
  return {margin_.indent, margin_.column + 1 + column};
}

void Brackets::Insert(size_t place, std::string_view key, size_t width, const Style& style) {
  Item item = {.has_comma = place < size()};
  if (is_object_) {
    item.key = json::Quote(key);
    item.colon = style.spacing.colon;
  }
  width += item.key.size() + item.colon.size();
  if (items_.empty()) {
    if (HasBreak(tail_) || (is_object_ && style.spreads_objects) ||
        (margin_.column + width > kLineWidth && !style.spacing.after_comma.empty())) {
      SpreadFirst(item, style);
    } else if (!HasComment(tail_)) {
      item.lead = tail_ = is_object_ ? style.spacing.in_braces : "";
    }
  } else if (place == 0 && !HasBreak(items_[0]->lead)) {
    const std::string separator = SeparatorAt(1, 0, style);
    item.lead = std::exchange(Edit(0).lead, separator);
  } else {
    item.lead = SeparatorAt(place, width, style);
    if (place == size()) item.has_comma = std::exchange(Edit(place - 1).has_comma, true);
  }
  items_.insert(items_.begin() + static_cast<ptrdiff_t>(place),
                std::make_shared<Item>(std::move(item)));
}

void Brackets::SpreadFirst(Item& item, const Style& style) {
  item.lead = TrimEnd(tail_) + style.newline + margin_.indent + style.indent;
  item.has_comma = style.has_trailing_commas;
  tail_ = style.newline + margin_.indent;
}

std::string Brackets::SeparatorAt(size_t place, size_t width, const Style& style) const {
  const std::string& neighbour = items_[std::min(place, size() - 1)]->lead;
  if (HasBreak(neighbour)) return style.newline + IndentOfLastLine(neighbour);
  const Item& before = *items_[place - 1];
  const Margin margin = MarginOf(place - 1);
  const size_t last_line = before.value.find_last_of(kBreaks) + 1;
  const size_t end = (last_line == 0 ? margin.column : 0) + before.value.size() - last_line;
  const bool fits = end + width + 2 <= kLineWidth || style.spacing.after_comma.empty();
  if (fits && !HasComment(before.trail)) return style.spacing.after_comma;
  return style.newline +
         (margin.indent == margin_.indent ? margin.indent + style.indent : margin.indent);
}

void Brackets::Swap(size_t a, size_t b) {
  Item &one = Edit(a), &other = Edit(b);
  std::swap(one.value, other.value);
  std::swap(one.trail, other.trail);
  if (HasBreak(one.lead) && HasBreak(other.lead)) std::swap(one.lead, other.lead);
}

void Brackets::RemoveIf(const std::function<bool(size_t place)>& is_removed) {
  if (items_.empty()) return;
  const bool has_trailing_comma = items_.back()->has_comma;
  size_t kept = 0;
  for (size_t i = 0; i < size(); ++i) {
    if (is_removed(i)) {
      const bool is_last = i + 1 == size();
      std::string& next = is_last ? tail_ : Edit(i + 1).lead;
      next = GapWithout(*items_[i], next, kept == 0, is_last);
    } else if (kept++ != i) {
      items_[kept - 1] = std::move(items_[i]);
    }
  }
  items_.resize(kept);
  if (!items_.empty()) {
    Edit(kept - 1).has_comma = has_trailing_comma;
  } else if (!HasComment(head_ + tail_)) {
    head_ = tail_ = "";
  }
}

void Brackets::HandComments(size_t place, Brackets& others, size_t other_place,
                            const Style& style) {
  Item &item = Edit(place), &other = others.Edit(other_place);
  if (HasComment(item.trail))
    other.trail = Reindented(std::exchange(item.trail, ""), "", "", style);
  // A comment above several entries is about them all.
  const bool is_alone = place + 1 == size() || HasBlankLine(items_[place + 1]->lead) ||
                        HasComment(items_[place + 1]->lead);
  if (!HasComment(item.lead) || !is_alone) return;
  const size_t start = item.lead.find('/');
  other.lead += Reindented(item.lead.substr(start), IndentOfLastLine(item.lead),
                           others.MarginOf(other_place).indent, style);
  item.lead.erase(start);
}

std::string Reindented(std::string_view text, std::string_view from, std::string_view to,
                       const Style& style) {
  std::string result;
  for (size_t end = text.find('\n'); end != kNone; end = text.find('\n')) {
    result += text.substr(0, end - (end > 0 && text[end - 1] == '\r'));
    result += style.newline;
    text.remove_prefix(end + 1);
    if (!text.starts_with(from) || text.find_first_of(kBreaks) == 0) continue;
    text.remove_prefix(from.size());
    result += to;
  }
  return result.append(text);
}

}  // namespace sinew::studio

#include "viewer/panels/network/message_table.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <limits>

#include "host/telemetry/names.hpp"
#include "host/telemetry/seat_colors.hpp"
#include "viewer/panels/icons.hpp"
#include "viewer/panels/widgets.hpp"

namespace rally {
namespace {

constexpr float row_height = 20;

struct Columns {
  explicit Columns(Rect row)
      : time(row.cut_left(92, 12)),
        direction(row.cut_left(30, 4)),
        source(row.cut_left(78, 4)),
        target(row.cut_left(78, 4)),
        name(row.cut_left(128, 4)),
        fields(row) {}

  Rect time;
  Rect direction;
  Rect source;
  Rect target;
  Rect name;
  Rect fields;
};

void column_names(Pane& pane, Rect rect) {
  const Columns columns(rect);
  caption(pane, columns.time, "TIME", Align::right);
  caption(pane, columns.direction, "DIR");
  caption(pane, columns.source, "SOURCE");
  caption(pane, columns.target, "TARGET");
  caption(pane, columns.name, "MESSAGE");
  caption(pane, columns.fields, "FIELDS");
  pane.fill(rect.cut_bottom(1), palette::raised);
}

std::string exact_time(BoardTime time) {
  return fmt::format("{}.{:03}", clock_text(std::chrono::floor<std::chrono::seconds>(time)),
                     std::chrono::floor<std::chrono::milliseconds>(time).count() % 1000);
}

// One of `options`, or any.
template <class Value>
void pick(Pane& pane, const Rect& rect, const char* any,
          const std::vector<std::pair<Value, std::string_view>>& options,
          std::optional<Value>& value) {
  std::vector<std::string> labels{any};
  int chosen = 0;
  for (const auto& [option, label] : options) {
    chosen = option == value ? static_cast<int>(labels.size()) : chosen;
    labels.emplace_back(label);
  }
  if (const auto clicked = drop_down(pane, rect, any, labels, chosen)) {
    value = *clicked == 0 ? std::nullopt : std::optional(options[*clicked - 1].first);
  }
}

}  // namespace

MessageQuery MessageTable::query() const {
  return {filter_, lowest_ ? std::optional(lowest_->first) : std::nullopt};
}

void MessageTable::switches(Pane& pane, Rect& row, BoardTime cursor) {
  const Button size{.name = "size",
                    .icon = enlarged_ ? icon::down : icon::up,
                    .tip = enlarged_ ? "More room for the board" : "More room for the messages"};
  enlarged_ = button(pane, row.cut_right(28, 6), size) != enlarged_;
  bool following = !lowest_;
  toggle(pane, row.cut_right(68, 6),
         {.name = "follow",
          .label = "Follow",
          .tip = "Keeps the latest message at the cursor in view"},
         following);
  if (following) {
    lowest_.reset();
  } else if (!lowest_) {
    lowest_ = {cursor, std::numeric_limits<std::uint64_t>::max()};
  }
  toggle(pane, row.cut_right(68, 6),
         {.name = "polling",
          .label = "Polling",
          .tip = "Also pings, and the tiles' reports for this view"},
         filter_.polling);
}

void MessageTable::filters(Pane& pane, Rect row) {
  pick<bool>(pane, row.cut_right(112, 6), "In and out",
             {{false, "In to the PC"}, {true, "Out of the PC"}}, filter_.to_board);
  std::vector<std::pair<std::uint8_t, std::string_view>> options;
  for (const Seat seat : all_seats) {
    options.emplace_back(seat, seat_names[seat]);
  }
  pick(pane, row.cut_right(92, 6), "All seats", options, filter_.seat);
  options.clear();
  for (const MessageType& type : message_types()) {
    options.emplace_back(type.type, type.name);
  }
  pick(pane, row.cut_right(156, 6), "All messages", options, filter_.type);
  if (!text_field(pane, row, "message text", 0, filter_.text).active && filter_.text.empty()) {
    icon_text(pane, row.inset(8, 0), icon::magnifier, palette::faint, "Filter by text",
              {Font::small, palette::faint});
  }
}

MessageTable::Rows MessageTable::rows_in_view(Rows all, int room, int scrolled) {
  const int size = static_cast<int>(all.size());
  const int shown = std::min(room, size);
  int end =
      lowest_
          ? static_cast<int>(std::ranges::upper_bound(all, *lowest_, {}, place_of) - all.begin())
          : size;
  end = std::clamp(std::max(end, shown) + scrolled, shown, size);
  if (end > 0 && (scrolled < 0 || (scrolled > 0 && lowest_))) {
    lowest_ = place_of(all[end - 1]);
  }
  return all.subspan(end - shown, shown);
}

bool MessageTable::row(Pane& pane, const Rect& rect, const MessageRow& message,
                       BoardTime cursor) const {
  const Touch touch = pane.touch(rect, "row", static_cast<int>(rect.y));
  if (touch.hovered || clicked_ == message.id) {
    pane.fill(rect, touch.hovered ? palette::raised : mixed(palette::panel, palette::accent, 0.14F),
              3);
  }
  const MessageWords words = words_of(message);
  const auto ink = [&](Rgb color, Align align = Align::left) {
    const float fade = message.time > cursor && !touch.hovered ? 0.58F : 0;
    return TextStyle{Font::small, mixed(color, palette::panel, fade), align};
  };
  const Columns columns(rect);
  if (std::has_single_bit(words.seats.bits)) {
    pane.fill({rect.x, rect.y + 3, 3, rect.height - 6}, ink(seat_colors[*words.seats]).color, 1);
  }
  pane.text(columns.time, exact_time(message.time), ink(palette::muted, Align::right));
  pane.text(columns.direction, message.to_board ? "out" : "in",
            ink(message.to_board ? palette::warning : palette::accent));
  pane.text(columns.source, words.source, ink(palette::muted));
  pane.text(columns.target, words.target, ink(palette::muted));
  pane.text(columns.name, words.name, ink(message.packet ? palette::text : palette::bad));
  pane.text(columns.fields, words.fields,
            ink(message.is_private() ? palette::faint : palette::paper));
  if (touch.hovered) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    pane.tip(rect,
             fmt::format("{}, {} to {}\n{}", words.name, words.source, words.target, words.fields));
  }
  return touch.clicked;
}

void MessageTable::draw(Pane& pane, const Snapshot& snapshot, const CommandSink& send) {
  pane.fill(pane.area().cut_top(1), palette::raised);
  pane.fill(pane.area().cut_right(1), palette::raised);
  Rect rest = pane.area().inset(16, 0);
  rest.cut_top(8);
  Rect controls = rest.cut_top(26, 4);
  switches(pane, controls, snapshot.time);
  filters(pane, controls);
  const Rect names = rest.cut_top(row_height, 2);
  column_names(pane, names);
  if (!snapshot.messages) {
    return;
  }
  const MessagePage& page = *snapshot.messages;
  const Rows rows =
      rows_in_view(page.rows, static_cast<int>(rest.height / row_height), Pane::rows_scrolled());
  if (page.searching_at) {
    caption(pane, names, "SEARCHING AT " + clock_text(*page.searching_at), Align::right);
  } else if (rows.empty()) {
    pane.text(rest,
              lowest_ ? "No message passes the filters"
                      : "No message up to the cursor passes the filters",
              {Font::small, palette::muted, Align::centre});
  }
  // A list that runs on would take the row away between a press and its release.
  const bool pressed = ImGui::IsWindowHovered() && ImGui::IsMouseClicked(ImGuiMouseButton_Left) &&
                       ImGui::GetIO().MousePos.y >= pane.pixel({0, rest.y}).y;
  if (pressed && !rows.empty()) {
    lowest_ = place_of(rows.back());
  }
  for (const MessageRow& message : rows) {
    if (row(pane, rest.cut_top(row_height), message, snapshot.time)) {
      clicked_ = message.id;
      send(command::Seek{message.time});
    }
  }
}

}  // namespace rally

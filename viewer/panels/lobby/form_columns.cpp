#include "viewer/panels/lobby/form_columns.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "host/bots/bot.hpp"
#include "host/telemetry/names.hpp"
#include "viewer/panels/icons.hpp"
#include "viewer/panels/lobby/board_thumbnail.hpp"
#include "viewer/panels/widgets.hpp"

namespace rally {
namespace {

constexpr float line = 30;
constexpr std::size_t most_ports_listed = 5;

struct PlayerKind {
  std::string_view player;
  const char* label;
  const char* tip;
};

constexpr std::array player_kinds{
    PlayerKind{human_seat, "Person", "Plays on this PC"},
    PlayerKind{bot_names[0], "Planner",
               "The strongest bot: it tries every program, and allows for its rivals"},
    PlayerKind{bot_names[2], "Greedy", "A bot that takes the best next card"},
    PlayerKind{bot_names[3], "Potential", "A bot that goes downhill in a potential field"},
    PlayerKind{bot_names[1], "Random", "A bot that plays its cards by chance"},
    PlayerKind{agent_seat, "Agent", "Your own program, which is started on this PC"},
    PlayerKind{remote_seat, "Remote", "A program or a person who joins over TCP, with a token"},
    PlayerKind{client_seat, "Other PC", "Kept for someone who joins from another PC"}};
static_assert(player_kinds[1 + bot_names.size()].player == agent_seat, "list every bot");

// One of a list, of which one is chosen. True when clicked.
bool list_row(Pane& pane, const Rect& rect, const char* name, int number, bool chosen) {
  const Look look = chosen ? Look::selected : Look::flat;
  const bool clicked = button(pane, rect, {.name = name, .number = number, .look = look});
  if (chosen) {
    pane.outline(rect, palette::accent, 6);
  }
  return clicked;
}

// Takes a line from the top of `rest`, and returns the room beside the label.
Rect labelled(Pane& pane, Rect& rest, const char* label, const char* tip, float width) {
  Rect row = rest.cut_top(line, 10);
  const Rect control = row.cut_right(width, 4);
  pane.text(row, label, {Font::small, palette::paper});
  pane.tip(row, tip);
  return control;
}

void check_box(Pane& pane, Rect& rest, const char* label, const char* detail, bool& on,
               bool enabled = true) {
  Rect row = rest.cut_top(44, 6);
  if (button(pane, row.inset(-6, 0), {.name = label, .enabled = enabled})) {
    on = !on;
  }
  const Rect box = row.cut_left(20, 10).middle(20, 20);
  pane.outline(box, enabled ? palette::muted : palette::raised, 4);
  if (on && enabled) {
    pane.fill(box, palette::accent, 4);
    pane.text(box, icon::check, {Font::small, palette::panel, Align::centre});
  }
  row = row.inset(0, 3);
  pane.text(row.cut_top(20), label, {Font::body, enabled ? palette::text : palette::faint});
  pane.text(row, detail, {Font::small, enabled ? palette::muted : palette::faint});
}

void board_row(Pane& pane, Rect rect, const Board& board) {
  board_thumbnail(pane, rect.cut_left(rect.height, 6).inset(4, 4), board);
  Rect words = rect.middle(rect.width, 38);
  const auto docks = static_cast<int>(board.docks().size());
  pane.text(words.cut_top(20), board.name);
  pane.text(words,
            fmt::format("{}x{}, {}, {}", board.width, board.height,
                        counted(static_cast<int>(board.checkpoints().size()), "checkpoint"),
                        docks > 0 ? counted(docks, "dock") : "no docks"),
            {Font::small, palette::muted});
}

// True if the user wants one from a file.
bool boards(Pane& pane, Rect rest, MatchForm& form) {
  const Rect file = rest.cut_bottom(line, 8);
  const float pitch = std::min(64.0F, rest.height / std::max<std::size_t>(form.boards.size(), 1));
  for (int number = 0; number < std::ssize(form.boards); ++number) {
    const Rect row = rest.cut_top(pitch - 2, 2);
    if (list_row(pane, row, "board", number, form.board == number)) {
      form.choose_board(number);
    }
    board_row(pane, row, form.boards[number]);
  }
  return button(pane, file,
                {.name = "board file",
                 .icon = icon::folder,
                 .label = "A board from a file…",
                 .look = Look::framed});
}

void roles(Pane& pane, Rect& rest, MatchForm& form) {
  const std::array<std::string, 3> names{"Lead", "Join", "Watch"};
  constexpr std::array details{"This PC deals the cards and sets the rules.",
                               "Take seats in the match that another PC leads.",
                               "Show the board, and take no part."};
  heading(pane, rest.cut_top(20, 6), "THIS PC");
  const auto chosen = static_cast<int>(form.role);
  form.role = static_cast<MatchForm::Role>(
      choice(pane, rest.cut_top(line, 8), "role", names, chosen).value_or(chosen));
  pane.text(rest.cut_top(20, 12), details[chosen], {Font::small, palette::muted});
}

bool port_entries(Pane& pane, Rect rest, MatchForm& form, std::span<const PortInfo> ports) {
  roles(pane, rest, form);
  Rect top = rest.cut_top(24, 4);
  const bool refresh = button(pane, top.cut_right(96, 6),
                              {.name = "refresh", .icon = icon::undo, .label = "Look again"});
  heading(pane, top, "PORT");
  hinted_field(pane, rest.cut_top(line, 10), "port path", 0, form.port, "/dev/ttyUSB0");
  text_field(pane, labelled(pane, rest, "Baud rate", "The speed of the board's port", 110), "baud",
             0, form.baud);
  ports = ports.first(std::min(ports.size(), most_ports_listed));
  for (int number = 0; number < std::ssize(ports); ++number) {
    const PortInfo& port = ports[number];
    const Rect row = rest.cut_top(28, 2);
    if (list_row(pane, row, "port", number, form.port == port.name)) {
      form.port = port.name;
    }
    pane.text(row.inset(8, 0), port.name + "  " + port.description, {Font::small});
  }
  if (ports.empty()) {
    prose(pane, rest, "No serial port was found. Plug the board in, or type a path.");
  }
  return refresh;
}

PlayerRange range_for(const MatchForm& form) {
  if (!form.leads()) {
    return PlayerRange::people_and_bots;
  }
  return form.on_port ? PlayerRange::other_pcs : PlayerRange::programs;
}

// It lies where a name would, as an agent names itself.
void command_field(Pane& pane, Rect rect, SeatEntry& entry, Seat seat) {
  pane.tip(rect,
           "The command that starts it, such as python3 my_agent.py. The command example "
           "stands for the agent that is shipped.");
  pane.text(rect.cut_left(26, 4), "Run", {Font::small, palette::muted});
  hinted_field(pane, rect, "command", seat, entry.command, "python3 my_agent.py");
}

// At the bottom of `rest`.
void agent_entries(Pane& pane, Rect rest, MatchForm& form) {
  constexpr float width = 220;
  if (!form.has(agent_seat) && !form.has(remote_seat)) {
    return;
  }
  rest = rest.cut_bottom(form.has(remote_seat) ? 2 * line + 10 : line);
  if (form.has(remote_seat)) {
    const Rect field = labelled(pane, rest, "Address of the remote seats",
                                "0.0.0.0:7420 lets other PCs in. Nothing is encrypted.", width);
    if (form.listen_is_set) {
      pane.text(field, form.listen + ", by --listen", {Font::small, palette::muted});
    } else {
      hinted_field(pane, field, "listen", 0, form.listen, "A free port, for this PC only");
    }
  }
  text_field(pane,
             labelled(pane, rest, "Answer limit, in seconds",
                      "A program that takes longer over a turn gets its cards by chance", width),
             "answer limit", 0, form.answer_limit_s);
}

// True if the user takes the seat away. A guest's seat and colour are the leader's to give.
bool seat_row(Pane& pane, Rect row, const MatchForm& form, std::vector<SeatEntry>& seats,
              Seat seat) {
  SeatEntry& entry = seats[seat];
  if (form.leads()) {
    seat_badge(pane, row.cut_left(26, 8), seat);
  }
  const Rect last = row.cut_right(26, 4);
  const Rect kind = row.cut_right(120, 8);
  if (entry.player == agent_seat) {
    command_field(pane, row, entry, seat);
  } else {
    hinted_field(pane, row, "name", seat, entry.name, form.leads() ? seat_names[seat] : "Name",
                 entry.name.size() > max_name_bytes ? palette::bad : palette::text);
  }
  if (const auto player = player_choice(pane, kind, seat, form.player_of(entry), range_for(form))) {
    entry.player = *player;
  }
  return seats.size() > 1 &&
         button(pane, last,
                {.name = "remove", .number = seat, .icon = icon::close, .tip = "Remove this seat"});
}

void course_choice(Pane& pane, const Rect& rect, MatchForm& form) {
  std::vector<std::string> courses{"Whole course"};
  for (int number = 1; number < form.checkpoints(); ++number) {
    courses.push_back(fmt::format("Checkpoint {}", number));
  }
  std::uint8_t& course = form.rules.variants.course;
  const int shown = course < courses.size() ? course : 0;
  course =
      static_cast<std::uint8_t>(drop_down(pane, rect, "course", courses, shown).value_or(shown));
}

}  // namespace

std::optional<std::string_view> player_choice(Pane& pane, const Rect& rect, Seat seat,
                                              std::string_view player, PlayerRange range) {
  constexpr std::array<std::size_t, 3> counts{1 + bot_names.size(), player_kinds.size() - 1,
                                              player_kinds.size()};
  const auto kinds = std::span(player_kinds).first(counts[static_cast<int>(range)]);
  std::vector<std::string> labels;
  std::ranges::transform(kinds, std::back_inserter(labels), &PlayerKind::label);
  const auto found = std::ranges::find(kinds, player, &PlayerKind::player);
  const int chosen = found != kinds.end() ? static_cast<int>(found - kinds.begin()) : 1;
  pane.tip(rect, kinds[chosen].tip);
  const auto clicked = drop_down(pane, rect, std::string(seat_names[seat]).c_str(), labels, chosen);
  return clicked ? std::optional(kinds[*clicked].player) : std::nullopt;
}

TableWish table_column(Pane& pane, Rect rest, MatchForm& form, std::span<const PortInfo> ports) {
  const std::array<std::string, 2> tables{"Digital twin", "Real board"};
  heading(pane, rest.cut_top(20, 8), "BOARD");
  const auto clicked = choice(pane, rest.cut_top(line, 10), "table", tables, form.on_port ? 1 : 0);
  if (clicked) {
    form.on_port = clicked == 1;
  }
  if (form.on_port) {
    return port_entries(pane, rest, form, ports) || clicked ? TableWish::list_ports
                                                            : TableWish::none;
  }
  return boards(pane, rest, form) ? TableWish::choose_file : TableWish::none;
}

void seats_column(Pane& pane, Rect rest, MatchForm& form) {
  heading(pane, rest.cut_top(20, 8), form.leads() ? "SEATS AND NAMES" : "PLAYERS ON THIS PC");
  if (form.on_port && form.role == MatchForm::Role::watch) {
    prose(pane, rest, "None: it only watches.");
    return;
  }
  if (form.leads()) {
    agent_entries(pane, rest, form);
  }
  std::vector<SeatEntry>& seats = form.leads() ? form.seats : form.guests;
  std::optional<Seat> removed;
  for (const Seat seat : first_seats(seats.size())) {
    removed = seat_row(pane, rest.cut_top(line, 10), form, seats, seat) ? seat : removed;
  }
  if (removed) {
    seats.erase(seats.begin() + *removed);
  }
  const Button add{.name = "add", .icon = icon::plus, .label = "Add a seat", .look = Look::framed};
  if (seats.size() < max_robots && button(pane, rest.cut_top(line).cut_left(150), add)) {
    seats.push_back({std::string(form.leads() ? bot_names[0] : human_seat)});
  }
}

void variants_column(Pane& pane, Rect rest, MatchForm& form) {
  heading(pane, rest.cut_top(20, 8), "VARIANTS");
  if (!form.leads()) {
    prose(pane, rest, "Whoever leads the match chooses its rules.");
    return;
  }
  MatchSettings& rules = form.rules;
  course_choice(
      pane, labelled(pane, rest, "Race to", "An early checkpoint makes a short match", 136), form);
  text_field(pane, labelled(pane, rest, "Round limit", "After it, the most checkpoints wins", 136),
             "rounds", 0, form.round_limit);
  number_choice(pane, labelled(pane, rest, "Option cards", "That each robot starts with", 136),
                "options", std::array{0, 1, 2, 3}, rules.starting_options,
                [](int count) { return std::to_string(count); });
  check_box(pane, rest, "Timer", "The last to program gets 30 s", rules.timer);
  check_box(pane, rest, "Stand on checkpoints", "Passing over does not count",
            rules.variants.stand);
  check_box(pane, rest, "Loop", "Bots alone play match after match", rules.loop,
            !form.has_people());
  if (!form.on_port && form.has_emulator) {
    check_box(pane, rest, "Emulated chips", "Runs the firmware images; slower", form.chips);
  }
}

}  // namespace rally

#include "viewer/panels/network/firmware_panel.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "serial_bridge/version_text.hpp"
#include "viewer/panels/icons.hpp"
#include "viewer/panels/network/firmware_wording.hpp"
#include "viewer/panels/view/floor_marks.hpp"
#include "viewer/panels/widgets.hpp"
#include "viewer/panels/wording.hpp"

namespace rally {
namespace {

constexpr float fact_height = 22;
constexpr float label_width = 72;
constexpr Rgb led_color = 0xff7a45;

// In the order of their enumerations.
constexpr std::array tile_states{"Unplaced", "Placed", "Ready"};
constexpr std::array desk_states{"Idle", "Queued", "Deciding", "Showing"};
constexpr std::array robot_modes{"Greeting", "Listening", "Moving", "Settling", "On trial"};

void led(Pane& pane, Spot at, bool lit, float radius) {
  if (lit) {
    pane.disc(at, radius + 2, mixed(palette::surface, led_color, 0.35F));
  }
  pane.disc(at, radius, lit ? led_color : palette::raised);
}

void sensor(Pane& pane, Spot at, bool lit) {
  pane.ring(at, 7.5F, lit ? palette::accent : palette::raised, lit ? 2 : 1);
}

void field(Pane& pane, const Rect& cell, const FieldStatus& status, bool has_socket) {
  const Spot centre = cell.centre();
  const float pitch = cell.width / 3 + 0.5F;
  pane.fill(cell, palette::surface, 3);
  sensor(pane, centre, status.light);
  led(pane, centre, status.centre, 3);
  for (const Direction side : all_directions) {
    led(pane, {centre.x + step_x(side) * pitch, centre.y - step_y(side) * pitch},
        (status.navigation >> index(side) & 1) != 0, 2.5F);
  }
  if (has_socket || status.flag) {
    pane.text({cell.x + 2, cell.y + 1, 14, 14}, icon::flag,
              {Font::tiny, status.flag ? palette::good : palette::faint});
  }
}

struct DeviceCard {
  Pane& pane;
  Rect& rest;
  const Snapshot& snapshot;
  const DevicePage& page;

  void section(std::string_view name) const {
    rest.cut_top(6);
    heading(pane, rest.cut_top(20, 2), name);
  }

  // Returns the room beside the name.
  [[nodiscard]] Rect named_row(const char* name, const char* tip) const {
    Rect row = rest.cut_top(fact_height);
    if (tip != nullptr) {
      pane.tip(row, tip);
    }
    pane.text(row.cut_left(label_width), name, {Font::small, palette::muted});
    return row;
  }

  void fact(const char* name, std::string_view value, const char* tip = nullptr) const {
    pane.text(named_row(name, tip), value, {Font::small});
  }

  void states(std::span<const char* const> names, std::optional<int> current) const {
    Rect row = rest.cut_top(24, 4);
    float spare = row.width + 3;
    for (const char* name : names) {
      spare -= pane.text_width(name, Font::tiny) + 3;
    }
    for (int number = 0; number < std::ssize(names); ++number) {
      const Rect cell =
          row.cut_left(pane.text_width(names[number], Font::tiny) + spare / names.size(), 3);
      pane.fill(cell, number == current ? palette::accent : palette::surface, 4);
      pane.text(cell, names[number],
                {Font::tiny, number == current ? palette::panel : palette::muted, Align::centre});
    }
  }

  // Returns the bar.
  Rect gauge(const char* name, const char* tip, double share, const std::string& value,
             Rgb color = palette::accent) const {
    Rect row = named_row(name, tip);
    pane.text(row.cut_right(128, 8), value, {Font::small, palette::text, Align::right});
    progress_bar(pane, row, share, color);
    return row;
  }

  void queue(const char* name, const char* tip, QueueLoad load) const {
    const float size = std::max<float>(load.size, 1);
    const Rect bar = gauge(name, tip, load.fill / size,
                           fmt::format("{} of {}, peak {}", load.fill, load.size, load.peak));
    const float peak = bar.x + (bar.width - 2) * std::min(load.peak / size, 1.0F);
    pane.fill({peak, bar.centre().y - 5, 2, 10}, palette::muted);
  }

  void floor(const FloorStatus& status, TilePoint tile) const {
    constexpr float pitch = 46;
    section("LEDS AND SENSORS, NORTH UP");
    Rect room = rest.cut_top(3 * pitch);
    const Rect grid = room.cut_left(3 * pitch, 8);
    for (int number = 0; number < fields_per_tile; ++number) {
      const Point at = field_of({}, number);
      const Field* print =
          snapshot.state.board ? snapshot.state.board->field(field_of(tile, number)) : nullptr;
      field(pane, {grid.x + at.x * pitch, grid.y + (2 - at.y) * pitch, pitch - 2, pitch - 2},
            status.fields[number], print != nullptr && print->has_socket());
    }
    const auto entry = [&](const char* words) {
      Rect row = room.cut_top(fact_height, 2);
      const Rect sample = row.cut_left(22, 4);
      pane.text(row, words, {Font::small, palette::muted});
      return sample;
    };
    led(pane, entry("A lit LED").centre(), true, 2.5F);
    sensor(pane, entry("Light on the sensor").centre(), true);
    pane.text(entry("A flag's switch, closed"), icon::flag,
              {Font::tiny, palette::good, Align::centre});
  }

  void show(TilePoint tile) const {
    fact("Version", page.version ? version_text(page.version->said.version) : "not known",
         "The number and check sum of its image; the plain twin has its firmware built in");
    fact("Power", "from the mesh; a tile has no battery");
    if (!page.tile) {
      return;
    }
    const TileStatus& status = page.tile->said;
    fact("Reported", age_text(page.tile->at, snapshot.time));
    section(page.parking ? "STATE: SET-UP, AND THE MASTER'S REQUEST" : "STATE");
    states(tile_states, static_cast<int>(status.state));
    if (page.parking) {
      states(desk_states, static_cast<int>(page.parking->said.desk));
    }
    section("QUEUES");
    queue("Frames", "From wires and robots, with the question itself", status.jobs);
    queue("Packets", "To be sent on or handled", status.packets);
    if (page.parking) {
      queue("Runs", "Straight runs that are planned and not yet driven", page.parking->said.legs);
      queue("Hosts", "The host interfaces that it serves", page.parking->said.hosts);
    }
    if (page.floor) {
      floor(page.floor->said, tile);
    }
    section("ROBOTS");
    const std::vector<std::string> lines = dealings_of(status, snapshot.state.lineup);
    for (const std::string& line : lines) {
      pane.text(rest.cut_top(fact_height), line, {Font::small});
    }
    if (lines.empty()) {
      pane.text(rest.cut_top(fact_height), "None", {Font::small, palette::muted});
    }
  }

  void light(const char* name, const char* tip, int reading) const {
    gauge(name, tip, reading / 1023.0, fmt::format("{} of 1023", reading));
  }

  void battery(BatteryLevel level) const {
    constexpr double empty_mv = 3300;
    constexpr double full_mv = 4200;
    section("BATTERY");
    gauge("Cell", "4.2 V is full, and under 3.6 V is low",
          (level.millivolts() - empty_mv) / (full_mv - empty_mv), volts_text(level),
          level.low() ? palette::bad : palette::good);
  }

  void show(Seat seat) const {
    const TableRobot& robot = snapshot.state.table[seat];
    fact("Version", page.robot ? version_number({page.robot->said.version}) : "not known");
    const Point to = robot.trip ? robot.trip->destination() : robot.at;
    fact("Field", place_text(robot.at) + (to != robot.at ? " to " + place_text(to) : ""));
    fact("Reported", page.robot ? age_text(page.robot->at, snapshot.time) : "not yet");
    section("STATE");
    const auto mode = mode_of(robot, page);
    states(robot_modes, mode ? std::optional(static_cast<int>(*mode)) : std::nullopt);
    if (page.robot) {
      const RobotVitals& vitals = page.robot->said;
      section("QUEUES");
      queue("Frames", "From the tiles, with the question itself", vitals.frames);
      section("LED AND SENSORS");
      fact("LED", "dark, except while it talks");
      light("Centre", "The phototransistor over the centre LED", vitals.centre_light);
      light("Front", "The phototransistor over a navigation LED", vitals.front_light);
    }
    battery(page.robot ? page.robot->said.battery : robot.status.battery);
  }
};

}  // namespace

void FirmwarePanel::advance(const Snapshot& snapshot, const CommandSink& send, bool shown,
                            double seconds) {
  if (shown && snapshot.state.board &&
      (!selected_ || std::ranges::count(devices_of(snapshot.state), *selected_) == 0)) {
    selected_ = snapshot.state.board->parking;
  }
  const std::optional<DeviceId> wanted = shown ? selected_ : std::nullopt;
  if (query_.renew(wanted, snapshot.device != nullptr, seconds)) {
    send(command::Inspect{wanted ? std::make_shared<DeviceQuery>(DeviceQuery{*wanted}) : nullptr});
  }
}

void FirmwarePanel::pick(const Pane& pane, const Snapshot& snapshot, const View& view, Spot mouse) {
  const Pick pick = pick_at(snapshot, view, seen_at(pane.area(), mouse));
  if (const auto* seat = std::get_if<Seat>(&pick)) {
    selected_ = *seat;
  } else if (const auto* at = std::get_if<Point>(&pick)) {
    selected_ = tile_of(*at);
  } else if (const auto* tile = std::get_if<TilePoint>(&pick)) {
    selected_ = *tile;
  }
}

void FirmwarePanel::draw(Pane& pane, const Snapshot& snapshot) {
  Rect rest = pane.area().inset(16, 12);
  const std::vector<DeviceId> devices = devices_of(snapshot.state);
  const auto chosen = selected_ ? std::ranges::find(devices, *selected_) : devices.end();
  if (chosen == devices.end()) {
    prose(pane, rest, "Tiles and robots appear here once the board is known.");
    return;
  }
  std::vector<std::string> names;
  std::ranges::transform(devices, std::back_inserter(names), [&](const DeviceId& device) {
    return device_name(device, snapshot.state);
  });
  const Rect list = rest.cut_top(30, 6);
  pane.tip(list, "Or click a tile or a robot in the 3D view");
  if (const auto clicked =
          drop_down(pane, list, "device", names, static_cast<int>(chosen - devices.begin()))) {
    selected_ = devices[*clicked];
  }
  if (!snapshot.device) {
    return;
  }
  if (const DevicePage& page = *snapshot.device; page.device == selected_) {
    const DeviceCard card{pane, rest, snapshot, page};
    std::visit([&](auto device) { card.show(device); }, page.device);
    rest.cut_top(8);
    if (const std::string why = why_stale(snapshot, page); !why.empty()) {
      remark(pane, rest, icon::info, palette::accent, why);
    }
  }
  pane.extend_to(rest.y);
}

}  // namespace rally

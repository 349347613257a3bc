#include "viewer/panels/network/faults_panel.hpp"

#include <algorithm>

#include "host/telemetry/names.hpp"
#include "viewer/panels/icons.hpp"
#include "viewer/panels/network/network_wording.hpp"
#include "viewer/panels/widgets.hpp"

namespace rally {
namespace {

struct ShareSlider {
  const char* name;
  const char* help;
  double FrameShares::*share;
};

constexpr std::array share_sliders{
    ShareSlider{"Lost", "The share of frames that never arrive.", &FrameShares::lost},
    ShareSlider{"Corrupt", "The share that arrive with a flipped bit.", &FrameShares::corrupt},
    ShareSlider{"Duplicated", "The share that arrive twice.", &FrameShares::duplicated}};

std::optional<double> share_row(Pane& pane, Rect& rest, const Dial& dial, double share,
                                Typing& typing) {
  const auto asked =
      parameter_row(pane, rest, dial, {.lowest = 100 * share, .highest = 100 * share}, typing);
  return asked ? std::optional(asked->value / 100) : std::nullopt;
}

Dial percent_dial(const char* name, const char* help, double maximum) {
  return {
      .name = name, .label = name, .unit = "%", .help = help, .maximum = maximum, .whole = false};
}

void frame_faults(Pane& pane, Rect& rest, const FaultsInForce& faults, FaultsView& view,
                  const CommandSink& send) {
  const std::array<std::string, 2> links{"Frames on wires", "Frames to robots"};
  if (const auto link = choice(pane, rest.cut_top(28, 6), "link", links, view.of_light ? 1 : 0)) {
    view.of_light = *link == 1;
  }
  FrameShares shares = view.of_light ? faults.light : faults.wires;
  for (const ShareSlider& slider : share_sliders) {
    const Dial dial = percent_dial(slider.name, slider.help, 30);
    if (const auto share = share_row(pane, rest, dial, shares.*slider.share, view.typing)) {
      shares.*slider.share = *share;
      send(command::InjectFault{view.of_light ? Fault(fault::SetLightNoise{shares})
                                              : fault::SetWireNoise{shares}});
    }
  }
  if (view.of_light) {
    return;
  }
  const Dial together = percent_dial(
      "Simultaneous starts",
      "Of the frames that are ready while the other end sends, the share that start all the same.",
      100);
  if (const auto share = share_row(pane, rest, together, faults.collisions, view.typing)) {
    send(command::InjectFault{fault::SetCollisions{*share}});
  }
}

bool fault_button(Pane& pane, const Rect& rect, const char* icon, const char* label,
                  const char* tip, int number = 0) {
  return button(pane, rect, {label, number, icon, label, tip, Look::framed});
}

void device_faults(Pane& pane, Rect& rest, const Snapshot& snapshot, const CommandSink& send) {
  heading(pane, rest.cut_top(20, 4), "RESTARTS AND BATTERIES");
  const Rect both = rest.cut_top(26, 4);
  if (fault_button(pane, both.column(0, 2, 6), icon::power, "Host interface",
                   "Restarts the interface of this PC")) {
    send(command::InjectFault{fault::RestartHostInterface{}});
  }
  if (fault_button(pane, both.column(1, 2, 6), icon::power, "Whole board",
                   "Restarts every tile and interface, as when the power dips")) {
    send(command::InjectFault{fault::RestartBoard{}});
  }
  for (const Seat seat : all_seats) {
    if (!snapshot.state.table[seat].found) {
      continue;
    }
    Rect row = rest.cut_top(26, 3);
    seat_badge(pane, row.cut_left(18, 8).middle(18, 18), seat);
    if (fault_button(pane, row.cut_right(76, 6), icon::battery, "Drain",
                     "Leaves its cell nearly empty", seat)) {
      std::ranges::for_each(set_charge(seat, fault::DrainBattery{}.charge_percent), send);
    }
    if (fault_button(pane, row.cut_right(84, 6), icon::power, "Restart",
                     "If it drives, it stops where it is", seat)) {
      send(command::InjectFault{fault::RestartRobot{seat}});
    }
    pane.text(row, player_name(snapshot.state.lineup, seat), {Font::small, palette::paper});
  }
  rest.cut_top(4);
  prose(pane, rest, "To cut a wire or restart one tile, click it on the board.");
}

void faults_in_force(Pane& pane, Rect& rest, const std::vector<StandingFault>& faults,
                     const CommandSink& send) {
  heading(pane, rest.cut_top(20, 4), "IN FORCE");
  if (faults.empty()) {
    prose(pane, rest, "None");
  }
  for (int number = 0; number < std::ssize(faults); ++number) {
    const StandingFault& fault = faults[number];
    Rect row = rest.cut_top(24, 3);
    if (fault_button(pane, row.cut_right(60, 6), "", fault.remedy, "", number)) {
      std::ranges::for_each(fault.undo, send);
    }
    pane.text(row, fault.words, {Font::small, palette::warning});
    pane.tip(row, fault.words);
  }
}

void responses(Pane& pane, Rect& rest, const std::vector<std::string>& lines) {
  heading(pane, rest.cut_top(20, 4), "WHAT THE BOARD DOES");
  if (lines.empty()) {
    prose(pane, rest, "It has reported no trouble.");
  }
  for (const std::string& line : lines) {
    prose(pane, rest, line, palette::paper);
    rest.cut_top(-5);
  }
}

}  // namespace

// The lists have a pane of their own, so that no slider moves away while it is dragged.
void faults_panel(const Theme& theme, Rect place, const Snapshot& snapshot, const NetworkMap& map,
                  FaultsView& view, const CommandSink& send) {
  const auto& faults = snapshot.faults_in_force;
  if (faults) {
    Pane pane(theme, "faults", place.cut_top(place.height * 0.66F), Pane::Scrolling::on);
    Rect rest = pane.area().inset(16, 10);
    frame_faults(pane, rest, *faults, view, send);
    device_faults(pane, rest, snapshot, send);
    pane.extend_to(rest.y);
  }
  Pane pane(theme, "faults in force", place, Pane::Scrolling::on);
  Rect rest = pane.area().inset(16, 8);
  if (faults) {
    pane.fill(pane.area().cut_top(1), palette::raised);
    faults_in_force(pane, rest, standing_faults(snapshot, map), send);
  } else {
    remark(pane, rest, icon::info, palette::accent, why_no_faults(snapshot));
  }
  responses(pane, rest, board_responses(snapshot, map));
  pane.extend_to(rest.y + 8);
}

}  // namespace rally

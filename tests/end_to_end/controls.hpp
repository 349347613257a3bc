// Where the window's controls are at its first size. No other file of these tests has a position.
#pragma once

#include "tests/end_to_end/image.hpp"

namespace rally::controls {

struct Track {
  Pixel left;
  int length = 0;

  [[nodiscard]] constexpr Pixel at(double share) const {
    return {left.x + static_cast<int>(length * share), left.y};
  }
};

inline constexpr const char* screen = "1280x720x24";

inline constexpr Pixel nowhere{3, 28};             // in the header, where nothing reacts
inline constexpr Patch view{{0, 110}, 930, 470};   // clear of its buttons, and of tips
inline constexpr Patch clock{{234, 684}, 44, 22};  // the time at the cursor
inline constexpr Pixel play_button{106, 695};      // beside its icon
inline constexpr Pixel pause_icon{125, 691};       // on its right bar, and clear of the triangle
inline constexpr Pixel speed_4{746, 695};          // beside its label
inline constexpr Pixel speed_32{882, 695};
inline constexpr Pixel tuning_tab{1190, 78};
inline constexpr Pixel tuning_tab_line{1190, 99};  // lit while the tab is open
inline constexpr Track timeline{{16, 656}, 908};
inline constexpr Track aim_span{{963, 626}, 264};

// On the programming screen. Cards and registers count from 0.
inline constexpr Patch view_over_tray{{0, 110}, 930, 400};
inline constexpr Pixel tray_edge{640, 523};        // in the colour of the seat
inline constexpr Pixel confirm_button{1110, 644};  // beside its label
constexpr Pixel hand_card(int number) {
  return {50 + 74 * number, 628};
}
constexpr Pixel register_card(int number) {
  return {748 + 74 * number, 628};
}

// On the start screen.
inline constexpr Pixel new_match_on_start{214, 274};  // beside its label

// In the lobby.
inline constexpr Pixel play_yourself{176, 606};  // beside its label
inline constexpr Pixel start_button{1050, 612};
inline constexpr Pixel abandon_button{880, 600};
inline constexpr Pixel real_board{344, 179};
inline constexpr Pixel sprint_board{270, 428};
inline constexpr Pixel port_path{270, 343};
inline constexpr Pixel first_name{530, 179};
inline constexpr Pixel remove_last_seat{877, 299};
inline constexpr Patch dialog_message{{120, 590}, 700, 44};
inline constexpr Pixel spectator_button{298, 14};
inline constexpr Pixel spectator_off{330, 82};  // in its menu, with one monitor

// Of the cameras and the export.
inline constexpr Patch view_below_toasts{{0, 330}, 930, 290};
inline constexpr Pixel first_score{26, 668};  // on the badge of the first seat
inline constexpr Pixel file_menu{56, 14};
inline constexpr Pixel export_video{100, 231};
inline constexpr Pixel export_slowest{488, 332};
inline constexpr Pixel export_smallest{506, 408};
inline constexpr Pixel export_save{816, 535};  // beside its label
inline constexpr Pixel export_stop{1034, 685};

// In the spectator window.
inline constexpr Pixel first_of_two_tags{1110, 194};  // on its rim
inline constexpr Patch spectator_strip{{0, 0}, 1280, 64};
inline constexpr Patch spectator_near_floor{{0, 200}, 940, 520};
inline constexpr Patch spectator_overview{{940, 64}, 340, 656};

// In the network workspace.
inline constexpr Pixel network_workspace{160, 40};
inline constexpr Pixel mesh_tab_line{1020, 99};      // lit while the tab is open
inline constexpr Pixel foundry_wire{514, 267};       // from tile 1,1 to 2,1
inline constexpr Pixel foundry_wire_mark{514, 273};  // within the sign of a cut
inline constexpr Pixel cut_or_mend{972, 158};        // beside its label

// In the tuning workspace.
inline constexpr Track bench_speed{{963, 302}, 264};
inline constexpr Pixel bench_worst_run{504, 184};   // lit once a drive has been traced
inline constexpr Pixel bench_time_arrow{356, 134};  // shown if it differs from the baseline
inline constexpr Pixel first_world_field{1150, 296};
inline constexpr Pixel bench_pin{836, 136};
inline constexpr Patch bench_floor{{0, 200}, 620, 290};
inline constexpr Pixel bench_send{964, 662};  // beside its label

}  // namespace rally::controls

// One thing that a player asks for on the programming screen, by the mouse or by a key.
#pragma once

namespace rally {

// Cards count through the hand, places through the registers and then the flywheel, and option
// cards through those that the robot holds, each from 0.
struct Gesture {
  enum class Kind {
    none,
    pick,       // card `what`, into the first free place
    put,        // card `what`, into place `to`
    swap,       // places `what` and `to`
    take_back,  // from place `what`
    clear,
    step_cursor,  // by `what` places
    vary,         // place `what`, to the next thing that an option card can make of its card
    free_first,   // place `what`
    turn,
    power_down,
    wrench,
    next_option,
    switch_option,  // option card `what`
    trade,          // option card `what`, to the `Trade` numbered `to`
    lose_first,     // option card `what`
    radio_target,
    hint,  // what the planner would choose

    // These leave the draft as it is.
    confirm,
    recompile,
    leave,
    come_back,  // seat `what`
    show,
    hide,
    other_person,
    look_back,
    catch_up,
  };

  Kind kind = Kind::none;
  int what = 0;
  int to = 0;
};

}  // namespace rally

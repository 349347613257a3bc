// Every message there is. A test holds that their numbers differ, that each fits a packet, and that
// the manual's table lists them.
#pragma once

#include <variant>

#include "firmware/protocol/checkup_messages.hpp"
#include "firmware/protocol/flag_messages.hpp"
#include "firmware/protocol/hold_messages.hpp"
#include "firmware/protocol/laser_messages.hpp"
#include "firmware/protocol/line_messages.hpp"
#include "firmware/protocol/link_messages.hpp"
#include "firmware/protocol/match_messages.hpp"
#include "firmware/protocol/recovery_messages.hpp"
#include "firmware/protocol/robot_vitals.hpp"
#include "firmware/protocol/rule_messages.hpp"
#include "firmware/protocol/seat_messages.hpp"
#include "firmware/protocol/setup_messages.hpp"
#include "firmware/protocol/traffic_messages.hpp"
#include "firmware/protocol/update_messages.hpp"

namespace rally {

using AnyMessage = std::variant<
    StandIn, Examination, TileChecked, Blink, CheckTile, TryWires, AskRobots, RobotHeard, SetField,
    StoreTile, Init, InitResponse, Hello, TileReady, PortalFound, DescribeTile, TileInfo,
    DescribeField, FieldInfo, AskSwitches, RegisterCheckpoint, CheckpointNumber, Checkpoints,
    FlagsDone, ToggleLaser, Act, Query, QueryResponse, Shift, RobotState, Change, RobotDead, Laser,
    BeamEnd, Report, Drive, Arrived, RobotFound, RobotLost, SetParameter, ParameterValue, WriteDone,
    RobotRequest, RobotReport, SendErrand, ErrandDone, Summon, Watch, Ping, Pong, StateBegins,
    OutlineRow, StateEnds, RegisterAll, Restore, ProgramSequence, Progress, Order, FactoryElement,
    Enter, Reach, Prepare, Grant, Variants, SeatName, Attendance, Done, Hold, Misplaced,
    MasterAddress, Join, Welcome, Cards, DraftSettings, ReturnCards, AskNewHand, SeatVote, Leaving,
    DescribeLinks, LinkInfo, Alarm, Knock, LookAgain, MeshStatus, MissingRow, CutOff, DriveAgain,
    CallOff, Ruling, Rewind, LineNote, AskVersion, TileVersion, AskUpdate, UpdateStatus,
    UpdateOrder, UpdateAnswer, NextPages, ImageLine, AskPageSums, PageSums, DescribeFirmware,
    TileStatus, FloorStatus, ParkingStatus, DescribeRobot, RobotVitals>;

}  // namespace rally

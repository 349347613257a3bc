// The commands and their options. Each returns the exit status, and throws std::invalid_argument
// for bad input or another exception if its job fails.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cli/picture_options.hpp"
#include "host/board/generate/board_recipe.hpp"
#include "host/files/shipped_files.hpp"

namespace rally {

inline constexpr int exit_done = 0;
inline constexpr int exit_failed = 1;
inline constexpr int exit_bad_input = 2;

struct BoardChoice {
  std::string file = usual_board;        // or a shipped board's name
  std::vector<std::string> checkpoints;  // as "X,Y"; they replace the file's
};

struct TwinOptions {
  std::uint64_t seed = 1;
  std::string condition = "typical";
  double link_loss = 0;
  double optical_loss = 0;
};

struct PortOptions {
  std::string path;
  int baud = 115'200;
  int patience_s = 10;
};

struct MatchOptions {
  std::vector<std::string> seats;
  int rounds = 200;
  std::vector<std::string> names;
  std::vector<std::string> weights;  // each SEAT=FILE
  int course = 0;                    // 0 for all checkpoints
  int option_cards = 0;
  bool stand = false;
  bool timer = false;
  bool loop = false;
  bool seeded = false;  // the user has chosen the seed
  std::optional<int> wait_s;
  std::vector<std::string> agents;  // a command for each agent seat, or one for all
  double answer_limit_s = 5;
};

struct ShadowOptions {
  bool twin = false;
  std::string condition = "typical";
  std::string other_file;  // a recording to compare with
};

struct RunOptions {
  std::string speed;  // a number or "max"; empty for the command's default
  std::string record_file;
  std::string params_file;
  std::string listen;  // an address; empty for none
  std::string tokens_file;
  std::optional<double> seconds;
  bool no_record = false;
  bool chips = false;
  bool headless = false;
  bool spectator = false;
  bool demo = false;
  bool json = false;
  ShadowOptions shadow;
  PictureOptions picture;
};

struct RecordingOptions {
  std::string file;
  std::string at;  // empty for the command's default
  std::string speed;
  bool json = false;
  ShadowOptions shadow;
  PictureOptions picture;
};

struct PlayOptions {
  BoardChoice board;
  TwinOptions twin;
  PortOptions port;
  MatchOptions match;
  RunOptions run;
  std::string resume_file;
  RecordingOptions branch;  // its file and time
  bool join = false;
  bool register_flags = false;
  std::string connect;  // the address of a remote seat
  std::string token;
};

struct WatchOptions {
  PortOptions port;
  std::string connect;  // an address, in place of the port
  RunOptions run;
};

struct DoctorOptions {
  PortOptions port;
  BoardChoice board;             // to upload
  std::string out;               // to download to
  std::string tile;              // as "X,Y": the one to blink, or the parking tile's place
  std::vector<std::string> ids;  // as "X,Y=ID"
  bool tour = false;
  bool switches = false;
  bool admit = false;
  bool json = false;
};

struct FlashOptions {
  std::string image;  // empty for the one that was built with this program
  PortOptions port;
  bool list = false;
  bool json = false;
};

struct ServeOptions {
  std::vector<std::string> links;
  int robots = 8;
  bool blank = false;
  std::vector<std::string> defects;
  BoardChoice board;
  TwinOptions twin;
  MatchOptions match;
  RunOptions run;
};

struct TuningOptions {
  int robots = 4;
  int robot_to_fix = 0;  // its id; 0 for none
  TwinOptions twin;
  PortOptions port;
  std::string parameter_file;
  std::string record_file;
  PictureOptions picture;
};

struct ExportOptions {
  RecordingOptions recording;
  std::string out;
  std::string size = "1280x720";
  std::string camera = "spectator";
  std::string from;
  std::string to;
  int frames_per_s = 30;
  bool captions = false;
  bool no_captions = false;
};

struct CalibrateOptions {
  RecordingOptions recording;
  std::string out;
  std::string condition = "typical";
};

struct ScenarioOptions {
  std::string file;
  TwinOptions twin;
  bool json = false;
};

struct RobotOptions {
  PortOptions port;
  int id = 0;  // from 1; 0 for all
  std::string record_file;
  bool json = false;
};

struct ParamsOptions {
  RobotOptions robot;
  std::string file;                      // to save to, or to load from
  std::vector<std::string> assignments;  // as NAME=VALUE
  bool store = false;
  bool reset_trims = false;
};

struct FixOptions {
  RobotOptions robot;
  TwinOptions twin;
  std::string params_file;  // what the twin's robot starts with
  int moves = 200;
  double budget = 1e-4;
  double effort = 1;
  bool store = false;
};

// What `drive` and `tune` share.
struct LabOptions {
  std::uint64_t seed = 1;
  std::string condition = "typical";
  std::string params_file;  // empty for the defaults
  std::string correction;   // empty for that of the parameters
  int robot_id = 0;         // whose likeness the twin drives; 0 if none was named
  int threads = 0;          // 0 for all cores
  bool json = false;
};

struct DriveCommandOptions {
  LabOptions lab;
  RobotOptions robot;  // with a port, the robot to drive
  std::optional<int> moves;
};

struct TuneOptions {
  LabOptions lab;
  std::string out;
  double budget = 1e-4;
  double effort = 1;
};

struct BoardOptions {
  BoardChoice board;
  std::string out;
  bool json = false;
  PictureOptions picture;
};

struct GenerateOptions {
  BoardRecipe recipe;
  std::string size;  // as "WxH"; empty for the recipe's own
  std::string out;
  bool json = false;
};

struct StartOptions {};

struct ListOptions {
  bool json = false;
};

int run_demo();
int run_start(const StartOptions& options);
int run_play(const PlayOptions& options);
int run_watch(const WatchOptions& options);
int run_serve(const ServeOptions& options);
int run_tuning(const TuningOptions& options);
int run_replay(const RecordingOptions& options);
int run_info(const RecordingOptions& options);
int run_export(const ExportOptions& options);
int run_calibrate(const CalibrateOptions& options);
int run_scenarios(const ScenarioOptions& options);
int run_drive(const DriveCommandOptions& options);
int run_params_get(const ParamsOptions& options);
int run_params_set(const ParamsOptions& options);
int run_fix(const FixOptions& options);
int run_tune(const TuneOptions& options);
int run_board_check(const BoardOptions& options);
int run_board_convert(const BoardOptions& options);
int run_board_edit(const BoardOptions& options);
int run_board_generate(const GenerateOptions& options);
int run_board_list(const ListOptions& options);
int run_board_upload(const DoctorOptions& options);
int run_board_download(const DoctorOptions& options);
int run_doctor(const DoctorOptions& options);
int run_flash(const FlashOptions& options);
int run_board_print(const BoardOptions& options);
int run_ports(const ListOptions& options);

}  // namespace rally

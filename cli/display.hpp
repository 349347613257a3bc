// All that the commands need of the viewer, which a build may leave out.
#pragma once

#include <functional>
#include <string>

#include "cli/picture_options.hpp"
#include "twin/lab/session_runner.hpp"
#include "twin/lab/tuning_start.hpp"

namespace rally {

class BoardDocument;

bool has_viewer();

// There is a viewer, and a display to open its window on.
bool has_display();

// Throws, with `advice` on what to do instead, unless a window can be opened.
void require_display(const std::string& advice);

// What is wrong with the words of a `--model`; empty if nothing. It opens no file.
std::string fault_in_model(const std::string& words);

struct ShowOptions {
  std::function<bool()> done;
  TuningStart tuning;
  bool spectator = false;                 // its window is open from the start
  bool demo = false;                      // it invites the user to play
  const BoardDocument* edited = nullptr;  // if it opens in the editor
  PictureOptions picture;
  std::vector<std::string> tournament_files;  // if it opens on their results
};

// Returns when the window is closed, on an interrupt, or once `done` is true.
void show_window(SessionRunner& runner, const ShowOptions& options);

// Into a folder, which is made if need be, or all into one file if `out` ends with .svg. Returns
// the number of files.
int print_tile_faces(const Board& board, const std::string& out);

struct PictureSettings {
  int width = 1280;
  int height = 720;
  std::string camera;  // as on the command line
  bool captions = false;
  PictureOptions picture;
};

// Both throw std::invalid_argument for a camera that there is not.
void export_picture(const Snapshot& snapshot, const PictureSettings& settings,
                    const std::string& file);
// After an interrupt it ends the file where it has got to. Returns that time.
BoardTime export_video(const SnapshotAt& snapshot_at, const VideoSpan& span,
                       const PictureSettings& settings, const std::string& file);

}  // namespace rally

// A board that is being edited, with its history, its findings and its file.
#pragma once

#include <deque>
#include <filesystem>
#include <memory>
#include <optional>

#include "host/board/board_check.hpp"
#include "host/board/edit/brush_stroke.hpp"

namespace rally {

class BoardDocument {
 public:
  static constexpr std::size_t most_undo_steps = 500;

  // It has no file, and nothing to lose until it is edited.
  explicit BoardDocument(const Board& board);

  // A bare floor of the usual size.
  static BoardDocument blank();

  // Without a file too, for a board that is worth saving as it is.
  static BoardDocument unsaved_copy_of(const Board& board);

  // Any board file or shipped board, also one with faults. Only a file of our own format becomes
  // the document's file. Throws std::invalid_argument if it cannot be read.
  static BoardDocument open(const std::string& file_or_name);

  // The same, but a ".json" file that is not there yet becomes that of a blank board.
  static BoardDocument open_or_begin(const std::string& file_or_name);

  // With the stroke in progress. Without one, its south-west field is (0, 0), as in its file.
  [[nodiscard]] const std::shared_ptr<const Board>& board() const { return shown_; }
  // How many tiles all coordinates have moved since the start, as it grew or shrank there.
  [[nodiscard]] std::array<int, 2> moved_tiles() const { return steps_[current_].moved_tiles; }
  // As of the latest finished stroke.
  [[nodiscard]] const std::vector<BoardFinding>& findings() const { return findings_; }
  [[nodiscard]] bool has_faults() const { return !findings_.empty() && findings_.front().is_fault; }

  // A stroke is one step of the history, or none if it changes nothing.
  void begin_stroke(const Brush& brush, const Aim& start);
  void extend_stroke(Point to);
  void end_stroke();
  void cancel_stroke();
  [[nodiscard]] const std::optional<BrushStroke>& stroke() const { return stroke_; }
  // Why the latest stroke was not done in full.
  [[nodiscard]] const std::string& refusal() const { return refusal_; }

  void rename(std::string_view name);

  [[nodiscard]] bool can_undo() const { return current_ > 0; }
  [[nodiscard]] bool can_redo() const { return current_ + 1 < steps_.size(); }
  void undo();
  void redo();

  [[nodiscard]] bool unsaved() const { return unsaved_; }
  // Empty if it has none yet.
  [[nodiscard]] const std::filesystem::path& file() const { return file_; }
  // Its file holds something else than it had when it was last opened or saved.
  [[nodiscard]] bool changed_on_disk() const;

  // Its file, or else a name for one, beside the file that it was imported from.
  [[nodiscard]] std::filesystem::path suggested_file() const;

  // Also a board with faults. Throws as `save_board_file` does.
  void save_as(const std::filesystem::path& file);

 private:
  struct Step {
    std::shared_ptr<const Board> board;
    std::array<int, 2> moved_tiles{};
  };

  void show_stroke();
  void commit(const Board& board);
  void arrive();

  std::deque<Step> steps_;
  std::size_t current_ = 0;
  std::optional<BrushStroke> stroke_;
  std::string refusal_;
  std::shared_ptr<const Board> shown_;
  std::vector<BoardFinding> findings_;
  std::shared_ptr<const Board> saved_;
  bool unsaved_ = false;
  std::filesystem::path file_;
  std::filesystem::path imported_from_;
};

// Saves atomically, and replaces only a board of our own format. Throws std::invalid_argument for
// any other file and for a name without ".json", and otherwise as `replace_file` does.
void save_board_file(const Board& board, const std::filesystem::path& file);

}  // namespace rally

// Takes a table from blank devices to a board that can play, and finds what is faulty on it.
// Packets and time go in; packets and the next deadline come out.
#pragma once

#include <deque>
#include <memory>

#include "host/doctor/checkup.hpp"
#include "serial_bridge/outbox.hpp"

namespace rally {

struct Visit;

class Doctor {
 public:
  Doctor();
  ~Doctor();

  // A job that comes while another runs is dropped.
  void take(const CheckupRequest& request);

  // Shows why a job was not begun.
  void refuse(CheckupRequest::Job job, const std::string& why);

  void heard(const Packet& packet, BoardTime now);

  // Returns when to be called again if nothing arrives.
  BoardTime poll(BoardTime now, Outbox& outbox);

  [[nodiscard]] bool busy() const;

  // Null before the first job or blink. A new pointer means that it may have changed.
  [[nodiscard]] std::shared_ptr<const CheckupPage> page() const;

 private:
  struct Stage {
    const char* activity;
    void (*begin)(Visit&);
    double weight = 1;  // about its seconds
  };

  static std::deque<Stage> stages_of(const CheckupRequest& request);
  void begin_visit(const CheckupRequest& request, CheckupPage page);
  BoardTime follow_blink(BoardTime now);
  BoardTime advance(BoardTime now, Outbox& outbox);
  void begin_stage();
  void give_up(const std::string& why);

  std::unique_ptr<Visit> visit_;
  std::deque<Stage> stages_;  // that are yet to begin
  double all_weight_ = 0;
  double weight_done_ = 0;
  double weight_now_ = 0;
  BoardTime reminder_at_{};
  BoardTime lease_ends_at_{};
  std::optional<TilePoint> to_point_out_;
  std::optional<TilePoint> blinking_;
  BoardTime blinks_since_{};
  std::optional<TilePoint> lit_tile_;
  mutable std::shared_ptr<const CheckupPage> page_;
};

// The board of a page that has one. Tiles keep no name, so it gets the file's. Throws as
// `save_board_file` does.
void save_download(const CheckupPage& page, const std::string& file);

}  // namespace rally

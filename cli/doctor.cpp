// `doctor`, `board upload` and `board download`.
#include "host/doctor/doctor.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "cli/choices.hpp"
#include "cli/interrupt.hpp"
#include "cli/json_output.hpp"
#include "cli/status_line.hpp"
#include "cli/text_output.hpp"
#include "host/doctor/checkup_wording.hpp"
#include "host/files/extension.hpp"
#include "host/files/input.hpp"
#include "host/files/number_text.hpp"

namespace rally {
namespace {

using Task = CheckupRequest::Job;

template <class Place>
Place chosen_place(std::string_view option, std::string_view text) {
  constexpr int furthest = 95;
  const auto pair = number_pair(text, ',');
  if (!pair || std::max(pair->first, pair->second) > furthest ||
      std::min(pair->first, pair->second) < -furthest) {
    refuse("{}: {} is no place; give X,Y, such as 2,-1", option, excerpt(text));
  }
  return {pair->first, pair->second};
}

std::vector<CheckupRequest::WantedId> chosen_ids(const std::vector<std::string>& wishes) {
  std::vector<CheckupRequest::WantedId> ids;
  for (const std::string_view wish : wishes) {
    const std::size_t sign = wish.find('=');
    const int id =
        sign == std::string::npos ? 0 : number_from<int>(wish.substr(sign + 1)).value_or(0);
    if (id < 1 || id > max_robots) {
      refuse("--id: give a field and an id from 1 to 8, such as 2,-1=3, and not {}", excerpt(wish));
    }
    const auto at = chosen_place<Point>("--id", wish.substr(0, sign));
    if (std::ranges::any_of(ids,
                            [&](const auto& given) { return given.at == at || given.id == id; })) {
      refuse("--id: {} repeats a field or an id", excerpt(wish));
    }
    ids.push_back({at, id});
  }
  return ids;
}

CheckupPage consult(const DoctorOptions& options, const CheckupRequest& request) {
  catch_interrupts();
  const auto session =
      open_session({.board = chosen_port(options.port), .records_by_default = false}).session;
  Client& client = session->client();
  client.examine(request);
  StatusLine status;
  for (std::string prompt; client.doctor()->busy();) {
    if (interrupted()) {
      client.examine({Task::stop});
    }
    session->run_until(session->now() + std::chrono::milliseconds(50));
    const auto page = client.doctor()->page();
    if (std::exchange(prompt, page->prompt) != page->prompt && !prompt.empty()) {
      status.clear();
      fmt::print(stderr, "{}\n", prompt);
    }
    status.update(page->activity, page->share);
  }
  const CheckupPage page = *client.doctor()->page();
  if (!page.problem.empty() && page.faults.empty()) {
    throw std::runtime_error(options.port.path + ": " + page.problem);
  }
  return page;
}

void print_list(const char* heading, const std::vector<std::string>& lines) {
  fmt::print("{}", lines.empty() ? "" : heading);
  for (const std::string& line : lines) {
    fmt::print("  {}\n", line);
  }
}

void print_checkup(const CheckupPage& page) {
  fmt::print("{}\n", tiles_summary(page));
  for (const CheckedRobot& robot : page.robots) {
    fmt::print("{} {}\n", robot_name(robot), robot_facts(robot));
  }
  if (page.robots.empty()) {
    fmt::print("No robot has answered, so only the tiles were tested.\n");
  }
  fmt::print("\n{}{}\n", checkup_verdict(page), page.faults.empty() ? "." : ":");
  for (const Ailment& fault : page.faults) {
    fmt::print("  {}\n", ailment_text(page, fault));
  }
  print_list("\nNot tested:\n", page.untested);
  print_list("\nNotes:\n", page.notes);
}

}  // namespace

int run_doctor(const DoctorOptions& options) {
  CheckupRequest request{Task::examine, options.tour, options.switches, chosen_ids(options.ids),
                         options.admit};
  if (!options.tile.empty()) {
    request = {.job = Task::blink, .tile = chosen_place<TilePoint>("--blink", options.tile)};
  }
  const CheckupPage page = consult(options, request);
  if (options.json) {
    fmt::print("{}\n", checkup_json(page));
  } else if (request.job == Task::examine) {
    print_checkup(page);
  }
  if (!page.problem.empty()) {
    throw std::runtime_error("the tests are not complete: " + page.problem);
  }
  return page.faults.empty() ? exit_done : exit_failed;
}

int run_board_upload(const DoctorOptions& options) {
  CheckupRequest request{.job = Task::upload,
                         .board = std::make_shared<Board>(chosen_board(options.board))};
  if (!options.tile.empty()) {
    request.tile = chosen_place<TilePoint>("--parking", options.tile);
  }
  const CheckupPage page = consult(options, request);
  if (options.json) {
    fmt::print("{}\n", checkup_json(page));
    return exit_done;
  }
  fmt::print("{}: {}\n", printable(request.board->name), transfer_verdict(page));
  print_list("", page.notes);
  return exit_done;
}

int run_board_download(const DoctorOptions& options) {
  if (extension_of(options.out) != ".json") {
    refuse("{}: boards are saved as JSON; end its name with .json", options.out);
  }
  const CheckupPage page = consult(options, {Task::download});
  save_download(page, options.out);
  fmt::print("{}\n",
             options.json ? checkup_json(page) : options.out + ": " + transfer_verdict(page));
  return exit_done;
}

}  // namespace rally

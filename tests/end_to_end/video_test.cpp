// Videos from the command line and from the real window, checked with ffprobe, and the cameras in
// that window.
#include <fstream>

#include "host/telemetry/seat_colors.hpp"
#include "tests/end_to_end/window_driver.hpp"
#include "tests/support/places.hpp"

namespace rally {
namespace {

namespace fs = std::filesystem;

// Of every frame that decodes: "h264,WIDTH,HEIGHT,RATE,FRAMES".
std::string probed(const std::string& file) {
  return output_of({"ffprobe", "-v", "error", "-count_frames", "-of", "csv=p=0", "-show_entries",
                    "stream=codec_name,width,height,r_frame_rate,nb_read_frames", "file:" + file});
}

Image frame_of(const std::string& video, int number) {
  const std::string png = fs::path(video).replace_filename("frame.png");
  output_of({"ffmpeg", "-v", "error", "-y", "-i", "file:" + video, "-vf",
             "select=eq(n\\," + std::to_string(number) + ")", "-frames:v", "1", png});
  return Image::of_png(png);
}

std::vector<std::string> files_in(const std::string& folder) {
  std::vector<std::string> names;
  for (const auto& entry : fs::directory_iterator(folder)) {
    names.push_back(entry.path().filename());
  }
  return names;
}

// ffmpeg has begun to write.
bool has_draft(const std::string& folder) {
  return std::ranges::any_of(files_in(folder), [&](const std::string& name) {
    std::error_code gone;
    return name.starts_with(".rallytwin") && fs::file_size(fs::path(folder) / name, gone) > 0;
  });
}

class Videos : public ProgramTest {
 protected:
  Videos() { play({"--rounds", "1", "--record", "m.mcap"}); }
};

TEST_F(Videos, HaveTheChosenSpanAndCameraUnderAnyName) {
  const Ending ending =
      run({"export", "--from", "40", "--to", "46", "--speed", "6", "--fps", "10", "--size",
           "321x181", "--camera", "chase:2", "--", "m.mcap", "-a:b.mp4"});
  ASSERT_THAT(ending, testing::FieldsAre(0, "", HasSubstr("rounded up")));
  const std::string video = folder.path("-a:b.mp4");
  EXPECT_EQ(probed(video), "h264,322,182,10/1,10\n");
  EXPECT_TRUE(frame_of(video, 0).shows_a_scene());
  EXPECT_GT(frame_of(video, 0).pixels_unlike(frame_of(video, 9)), few_pixels);
}

TEST_F(Videos, EndPlayableOnAnInterrupt) {
  Process program = start({"export", "m.mcap", "m.mp4", "--size", "160x90", "--speed", "0.01"});
  program.wait_until("it is under way", [&] { return has_draft(folder.path(".")); });
  EXPECT_THAT(program.stop(SIGINT), testing::FieldsAre(0, "", HasSubstr("interrupted")));
  EXPECT_THAT(probed(folder.path("m.mp4")), testing::MatchesRegex("h264,160,90,30/1,[1-9].*"));
}

TEST_F(Videos, LeaveAnOlderFileAloneWithoutAWorkingFfmpeg) {
  const auto attempt = [&] {
    return Process({"env", "PATH=" + folder.path("."), PROGRAM, "export", "m.mcap", "m.mp4"},
                   {folder.path(".")})
        .finish();
  };
  std::ofstream(folder.path("m.mp4")) << "older";
  EXPECT_THAT(attempt(), ends_in_error(1, "install the package ffmpeg"));
  std::ofstream(folder.path("ffmpeg")) << "#!/bin/sh\necho Unknown encoder >&2\nexit 1\n";
  fs::permissions(folder.path("ffmpeg"), fs::perms::owner_all);
  EXPECT_THAT(attempt(), ends_in_error(1, "could not make the video: Unknown encoder"));
  EXPECT_EQ(fs::file_size(folder.path("m.mp4")), 5U);
  EXPECT_THAT(files_in(folder.path(".")),
              testing::UnorderedElementsAre("m.mcap", "m.mp4", "ffmpeg"));
}

TEST_F(Videos, AreRefusedForBadChoices) {
  for (const auto& [options, words] :
       {std::pair(Words{"--from", "r1.3", "--to", "r1.2"}, "after its beginning"),
        {{"--to", "r9"}, "not in the recording"},
        {{"--at", "r1"}, "--from and --to"},
        {{"--camera", "onboard:8"}, "no robot 8"},
        {{"--speed", "max"}, "needs a number"},
        {{"--fps", "0"}, "1 to 120"}}) {
    EXPECT_THAT(run(Words{"export", "m.mcap", "m.mp4"} + options), ends_in_error(2, words));
  }
  EXPECT_THAT(files_in(folder.path(".")), testing::ElementsAre("m.mcap"));
}

TEST_F(Window, ChangesCamerasPresentsAndExportsTheRunningMatch) {
  Process program = open({"play", "--seed", "1"});
  see_a_race(program);
  const Image wide = pause(program);
  press({"F5"});
  see(program, "it chases a robot",
      [&](const Image& screen) { return changed(controls::view, wide, screen) > 200'000; });
  press({"F11"});
  see(program, "it presents", shows(controls::first_score, seat_colors[0]));
  press({"r", "Escape"});
  see(program, "all is as it was", [&](const Image& screen) {
    return is_paused(screen) && changed(controls::view_below_toasts, wide, screen) < 5000;
  });

  click(controls::file_menu);
  click(controls::export_video);
  see(program, "the dialog is open", shows(controls::export_save, palette::accent));
  click(controls::export_smallest);
  click(controls::export_slowest);
  press({"Return"});
  see(program, "it asks for a name", std::not_fn(shows(controls::export_save, palette::accent)));
  press({"Return"});
  program.wait_until("it is under way", [&] { return has_draft(folder.path(".")); });
  click(controls::export_stop);
  program.wait_until("it is saved", [&] { return exists("match.mp4"); });
  EXPECT_THAT(probed(folder.path("match.mp4")), testing::StartsWith("h264,854,480,30/1,"));
  EXPECT_TRUE(frame_of(folder.path("match.mp4"), 0).shows_a_scene());
}

}  // namespace
}  // namespace rally

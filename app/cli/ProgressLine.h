#pragma once

#include "core/base/Message.h"
#include "core/base/Parallel.h"

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <future>

class QIODevice;

namespace propscope::cli {

/// One line on a terminal that says what a long command is doing. A thread redraws it, since not all work can count.
class ProgressLine {
public:
    /// Nothing is shown of a command that ends within `delay`.
    ProgressLine(QIODevice& terminal, std::chrono::milliseconds delay);
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine();

    /// The link lasts as long as this line.
    JobLink begin(const Message& stage);
    /// Leaves the terminal to others until the next stage.
    void wipe();

private:
    using Clock = std::chrono::steady_clock;

    void redrawUntilOver();
    /// The mutex must be held.
    void draw();

    QIODevice& m_terminal;
    Clock::time_point m_start = Clock::now();
    std::chrono::milliseconds m_delay;
    std::atomic<std::size_t> m_done = 0;
    std::atomic<std::size_t> m_total = 0;

    std::mutex m_mutex;
    std::condition_variable m_ended;
    bool m_isOver = false;
    std::string m_stage;
    std::string m_shown;
    std::future<void> m_redrawing;
};

} // namespace propscope::cli

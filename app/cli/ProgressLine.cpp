#include "app/cli/ProgressLine.h"

#include <QIODevice>

namespace propscope::cli {

ProgressLine::ProgressLine(QIODevice& terminal, std::chrono::milliseconds delay)
    : m_terminal(terminal), m_delay(delay),
      m_redrawing(std::async(std::launch::async | std::launch::deferred, [this] { redrawUntilOver(); }))
{
}

ProgressLine::~ProgressLine()
{
    wipe();
    {
        const std::scoped_lock lock(m_mutex);
        m_isOver = true;
    }
    m_ended.notify_one();
    m_redrawing.wait();
}

JobLink ProgressLine::begin(const Message& stage)
{
    const std::scoped_lock lock(m_mutex);
    m_stage = stage.english();
    m_total = 0;
    draw();
    return {.progress = [this](std::size_t done, std::size_t total) {
        m_done = done;
        m_total = total;
    }};
}

void ProgressLine::wipe()
{
    const std::scoped_lock lock(m_mutex);
    m_stage.clear();
    draw();
}

void ProgressLine::redrawUntilOver()
{
    constexpr std::chrono::milliseconds pause(100);
    std::unique_lock lock(m_mutex);
    while (!m_ended.wait_for(lock, pause, [this] { return m_isOver; }))
        draw();
}

void ProgressLine::draw()
{
    const Clock::duration elapsed = Clock::now() - m_start;
    std::string line;
    if (!m_stage.empty() && elapsed >= m_delay) {
        const std::size_t total = m_total;
        const auto seconds = std::chrono::duration_cast<std::chrono::seconds>(elapsed).count();
        line = concat("[", std::to_string(seconds), " s] ", m_stage,
                      total == 0 ? "" : concat(": ", std::to_string(m_done), "/", std::to_string(total)));
    }
    if (line == m_shown)
        return;
    // Spaces and carriage returns work on a Windows console that takes no escape sequences.
    const std::string text = concat("\r", std::string(m_shown.size(), ' '), "\r", line);
    m_terminal.write(text.data(), std::ssize(text));
    m_shown = std::move(line);
}

} // namespace propscope::cli

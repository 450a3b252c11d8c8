#include "ui/source/Excerpt.h"

#include "core/base/QtText.h"

namespace propscope::ui {
namespace {

constexpr std::size_t kMostExcerptLines = 4000;
constexpr std::size_t kMostExcerptBytes = 300'000;
constexpr std::size_t kLongestShownLine = 2000;

QString shownLine(Text line)
{
    if (line.ends_with('\r'))
        line.remove_suffix(1);
    QString shown = toQString(line.substr(0, kLongestShownLine));
    // QTextDocument would start a new block at these, and so shift every line number after them.
    for (QChar& unit : shown) {
        if (unit == u'\r' || unit == QChar::ParagraphSeparator || unit == QChar::LineSeparator ||
            unit == QChar(0xfdd0) || unit == QChar(0xfdd1))
            unit = u' ';
    }
    return line.size() > kLongestShownLine ? shown + u'…' : shown;
}

} // namespace

Excerpt excerptAround(Text utf8, Line centre)
{
    const auto lineCount = static_cast<std::size_t>(std::ranges::count(utf8, '\n')) + (utf8.ends_with('\n') ? 0 : 1);
    const std::size_t middle = std::clamp<std::size_t>(centre.number, 1, lineCount) - 1;

    // Only the lines that could be shown are indexed.
    const std::size_t skipped = middle - std::min(middle, kMostExcerptLines);
    for (std::size_t line = 0; line < skipped; ++line)
        takeUntil(utf8, '\n');
    std::vector<Text> lines(std::min(lineCount, middle + kMostExcerptLines) - skipped);
    for (Text& line : lines)
        line = takeUntil(utf8, '\n');

    std::size_t begin = middle - skipped;
    std::size_t end = begin + 1;
    std::size_t bytes = 0;
    while (end - begin < std::min(lines.size(), kMostExcerptLines) && bytes < kMostExcerptBytes) {
        const bool upwards = begin > 0 && (end == lines.size() || (end - begin) % 2 == 0);
        bytes += std::min((upwards ? lines[--begin] : lines[end++]).size(), kLongestShownLine);
    }

    Excerpt excerpt;
    for (std::size_t index = begin; index < end; ++index)
        excerpt.text += shownLine(lines[index]) + u'\n';
    excerpt.text.chop(1);
    excerpt.first = {static_cast<std::uint32_t>(skipped + begin + 1)};
    excerpt.last = {static_cast<std::uint32_t>(skipped + end)};
    excerpt.lastOfFile = {static_cast<std::uint32_t>(lineCount)};
    return excerpt;
}

} // namespace propscope::ui

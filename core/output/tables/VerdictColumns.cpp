#include "core/output/tables/VerdictColumns.h"

#include "core/base/Utf8.h"

namespace propscope::report {
namespace {

constexpr Text kShortTitles[kQuestionCount] = {"Seq", "Evt",   "Save", "Cook", "Slot", "Arc",  "Dup",
                                               "PIE", "Paste", "T3D",  "Undo", "Def",  "Spawn"};

Text shortTitle(const QuestionInfo& info)
{
    return kShortTitles[std::to_underlying(info.question)];
}

} // namespace

std::string verdictLegend()
{
    constexpr std::size_t perLine = 4;
    std::string legend;
    std::size_t count = 0;
    for (const QuestionInfo& info : allQuestions()) {
        const std::string entry = padded(shortTitle(info), 6) + info.title.english();
        ++count;
        const bool endsLine = count % perLine == 0 || count == kQuestionCount;
        legend += endsLine ? entry + '\n' : padded(entry, 28);
    }
    return legend;
}

std::string verdictTitles()
{
    return joined(kShortTitles, " ") + ' ';
}

std::string verdictCells(const Verdicts& verdicts)
{
    std::string cells;
    for (const QuestionInfo& info : allQuestions()) {
        const Verdict verdict = verdicts[info.question];
        cells += padded(verdict == Verdict::Unknown ? "?" : verdictId(verdict), shortTitle(info).size() + 1);
    }
    return cells;
}

std::string padded(Text text, std::size_t width)
{
    const std::size_t used = displayWidth(text);
    return std::string(text).append(used < width ? width - used : 1, ' ');
}

} // namespace propscope::report

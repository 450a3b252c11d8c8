#include "core/output/tables/VerdictColumns.h"

#include "core/base/Utf8.h"

namespace propscope::report {

std::string verdictLegend()
{
    constexpr std::size_t perLine = 4;
    std::string legend;
    std::size_t count = 0;
    for (const QuestionInfo& info : allQuestions()) {
        const std::string entry = padded(info.abbreviation, 6) + info.title.english();
        ++count;
        const bool endsLine = count % perLine == 0 || count == allQuestions().size();
        legend += endsLine ? entry + '\n' : padded(entry, 28);
    }
    return legend;
}

std::string verdictTitles()
{
    std::string titles;
    for (const QuestionInfo& info : allQuestions())
        titles.append(info.abbreviation).append(" ");
    return titles;
}

std::string verdictCells(const Verdicts& verdicts)
{
    std::string cells;
    for (const QuestionInfo& info : allQuestions()) {
        const Verdict verdict = verdicts[info.question];
        cells += padded(verdict == Verdict::Unknown ? "?" : verdictId(verdict), info.abbreviation.size() + 1);
    }
    return cells;
}

std::string padded(Text text, std::size_t width)
{
    const std::size_t used = displayWidth(text);
    return std::string(text).append(used < width ? width - used : 1, ' ');
}

} // namespace propscope::report

#include "ui/widgets/Highlighter.h"

#include <KSyntaxHighlighting/AbstractHighlighter>
#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/State>
#include <KSyntaxHighlighting/Theme>

#include <mutex>
#include <utility>

namespace propscope::ui {
namespace {

class ColourCollector final : public KSyntaxHighlighting::AbstractHighlighter {
public:
    LineColours nextLine(QStringView line)
    {
        m_state = highlightLine(line, m_state);
        return std::exchange(m_colours, {});
    }

protected:
    void applyFormat(int offset, int length, const KSyntaxHighlighting::Format& format) override
    {
        if (length > 0 && format.hasTextColor(theme()))
            m_colours.append(colouredRange(offset, length, format.textColor(theme())));
    }

private:
    KSyntaxHighlighting::State m_state;
    LineColours m_colours;
};

} // namespace

bool canHighlight()
{
    return true;
}

QList<LineColours> highlightCpp(const QString& text, const QString& theme, const Cancelled& cancelled)
{
    // The library promises no thread safety, so calls take turns and share nothing.
    static std::mutex turn;
    const std::scoped_lock lock(turn);
    if (cancelled())
        return {};

    const KSyntaxHighlighting::Repository repository;
    ColourCollector collector;
    collector.setDefinition(repository.definitionForName(QStringLiteral("C++")));
    collector.setTheme(repository.theme(theme));
    if (!collector.definition().isValid() || !collector.theme().isValid())
        return {};

    QList<LineColours> lines;
    for (const QStringView line : QStringView(text).split(u'\n')) {
        if (cancelled())
            return {};
        lines.append(collector.nextLine(line));
    }
    return lines;
}

} // namespace propscope::ui

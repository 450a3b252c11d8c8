#include "ui/widgets/parts/CodeBlocks.h"

#include "ui/widgets/Highlighter.h"

#include <QEvent>
#include <QRegularExpression>
#include <QVBoxLayout>

namespace propscope::ui {
namespace {

QString withTabsAsSpaces(QString code)
{
    while (code.endsWith(u'\n'))
        code.chop(1);
    return code.remove(u'\r').replace(u'\t', "    ");
}

struct DiffLine {
    /// '+', '-' or ' ' for a line of the file, and '@' for a line that names the file.
    QChar sign;
    QString text;
};

QList<DiffLine> linesOfDiff(const QString& diff)
{
    const QStringList lines = withTabsAsSpaces(diff).split(u'\n');
    QList<DiffLine> parsed;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QString& line = lines[index];
        if (line.startsWith("--- ") && lines.value(index + 1).startsWith("+++ "))
            parsed.append({u'@', lines[++index].sliced(4).section(u'/', -1)});
        else if (!line.startsWith("@@") && !line.mid(1).trimmed().isEmpty())
            parsed.append({line.front(), line.sliced(1)});
    }
    return parsed;
}

/// The panel has room for one unchanged line on each side of a change.
QList<DiffLine> withLittleContext(const QList<DiffLine>& lines)
{
    const auto isChanged = [&lines](qsizetype index) { return QStringView(u"+-").contains(lines.value(index).sign); };
    QList<DiffLine> kept;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        if (lines[index].sign != u' ' || isChanged(index - 1) || isChanged(index + 1))
            kept.append(lines[index]);
    }
    return kept;
}

qsizetype sharedIndentation(const QList<DiffLine>& lines)
{
    std::optional<qsizetype> shared;
    for (const DiffLine& line : lines) {
        const auto word = std::ranges::find_if(line.text, [](QChar character) { return character != u' '; });
        if (line.sign != u'@' && word != line.text.end())
            shared = std::min<qsizetype>(shared.value_or(line.text.size()), word - line.text.begin());
    }
    return shared.value_or(0);
}

/// The panel is too narrow for the depth at which generated code stands in its file.
QString unindented(const QString& code)
{
    QList<DiffLine> lines;
    for (const QString& line : code.split(u'\n'))
        lines.append({u' ', line});
    const qsizetype indentation = sharedIndentation(lines);
    QStringList shifted;
    for (const DiffLine& line : std::as_const(lines))
        shifted.append(line.text.mid(indentation));
    return shifted.join(u'\n');
}

/// The line that this one replaces or is replaced by. Empty where lines are only added or only removed.
QString counterpartOf(const QList<DiffLine>& lines, qsizetype index)
{
    const bool removed = lines[index].sign == u'-';
    const DiffLine other = lines.value(removed ? index + 1 : index - 1);
    return other.sign == (removed ? u'+' : u'-') ? other.text : QString();
}

/// A long macro changes in a word or two, so the words that its counterpart lacks stand out.
void appendChangedLine(Paragraph& row, const QString& text, const QString& counterpart, Tone tone)
{
    static const QRegularExpression wordEdge("\\b");
    const QStringList kept = counterpart.split(wordEdge);
    QString plain;
    for (const QString& part : text.split(wordEdge, Qt::SkipEmptyParts)) {
        if (counterpart.isEmpty() || !part.front().isLetter() || kept.contains(part)) {
            plain += part;
            continue;
        }
        row.append(std::exchange(plain, {}), TextStyle::Code);
        row.append(part, TextStyle::StrongCode, tone);
    }
    row.append(plain, TextStyle::Code);
}

} // namespace

CodeBlock::CodeBlock(const QString& code) : Paragraph(unindented(withTabsAsSpaces(code)), TextStyle::Code)
{
    highlight();
}

void CodeBlock::changeEvent(QEvent* event)
{
    Paragraph::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        highlight();
}

void CodeBlock::highlight()
{
    startHighlighting(m_highlighting, text(), palette(), [this](const QList<LineColours>& lines) {
        const QString code = text();
        QList<QTextLayout::FormatRange> colours;
        int lineStart = 0;
        for (const LineColours& line : lines) {
            for (const QTextLayout::FormatRange& range : line)
                colours.append({lineStart + range.start, range.length, range.format});
            lineStart = static_cast<int>(code.indexOf(u'\n', lineStart)) + 1;
        }
        setColours(colours);
    });
}

QWidget* createDiffBlock(const QString& diff)
{
    auto* block = new QWidget;
    auto* layout = new QVBoxLayout(block);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    const QList<DiffLine> lines = withLittleContext(linesOfDiff(diff));
    const qsizetype indentation = sharedIndentation(lines);
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const DiffLine& line = lines[index];
        if (line.sign == u'@') {
            auto* name = new Paragraph(line.text, TextStyle::Aside);
            name->setContentsMargins(0, layout->isEmpty() ? 0 : 4, 0, 2);
            layout->addWidget(name);
            continue;
        }
        const bool changed = line.sign == u'+' || line.sign == u'-';
        const Tone tone = !changed ? Tone::Muted : line.sign == u'+' ? Tone::Good : Tone::Bad;
        auto* row = new Paragraph(QString(line.sign) + u' ', TextStyle::Code, tone);
        if (changed) {
            appendChangedLine(*row, line.text.mid(indentation), counterpartOf(lines, index), tone);
            row->setWash(tone);
        } else {
            row->append(line.text.mid(indentation), TextStyle::Code, tone);
        }
        row->setContentsMargins(5, 1, 4, 1);
        layout->addWidget(row);
    }
    return block;
}

} // namespace propscope::ui

#include "ui/widgets/Highlighter.h"

#include <QDeadlineTimer>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QXmlStreamReader>

namespace propscope::ui {
namespace {

constexpr int kToolPollMs = 20;
constexpr int kToolPatienceMs = 20'000;

QString highlighterTool()
{
    const QString newer = QStandardPaths::findExecutable("ksyntaxhighlighter6");
    return newer.isEmpty() ? QStandardPaths::findExecutable("kate-syntax-highlighter") : newer;
}

/// One printable byte for each UTF-16 unit, so that columns come back right whatever the tool's locale is.
QByteArray asPrintableAscii(const QString& text)
{
    QByteArray bytes;
    bytes.reserve(text.size() + 1);
    for (const QChar unit : text) {
        const bool kept = unit == u'\n' || (unit >= u' ' && unit <= u'~');
        bytes.append(kept ? unit.toLatin1() : unit.isSpace() ? ' ' : 'x');
    }
    return bytes.append('\n');
}

QByteArray htmlFromTool(const QByteArray& source, const QString& theme, const Cancelled& cancelled)
{
    QProcess tool;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    // Some releases of the tool start a GUI application, which must not need a display.
    environment.insert("QT_QPA_PLATFORM", "offscreen");
    tool.setProcessEnvironment(environment);
    tool.start(highlighterTool(), {"--stdin", "--syntax", "C++", "--theme", theme});
    tool.write(source);
    tool.closeWriteChannel();
    const QDeadlineTimer deadline(kToolPatienceMs);
    while (tool.state() != QProcess::NotRunning && !tool.waitForFinished(kToolPollMs)) {
        if (cancelled() || deadline.hasExpired())
            tool.kill();
    }
    const bool succeeded = tool.exitStatus() == QProcess::NormalExit && tool.exitCode() == 0;
    return succeeded ? tool.readAllStandardOutput() : QByteArray();
}

QList<LineColours> coloursInHtml(const QByteArray& html)
{
    const QByteArray opening = "<pre>\n";
    const qsizetype start = html.indexOf(opening);
    const qsizetype end = html.lastIndexOf("</pre>");
    if (start < 0 || end < start)
        return {};

    const QRegularExpression colourRule("(?:^|;)color:(#[0-9a-fA-F]{6})");
    QXmlStreamReader reader("<pre>" + html.first(end).sliced(start + opening.size()) + "</pre>");
    QList<LineColours> lines(1);
    QColor colour;
    int column = 0;
    while (!reader.atEnd()) {
        reader.readNext();
        if (reader.isStartElement()) {
            colour = QColor(colourRule.match(reader.attributes().value("style").toString()).captured(1));
        } else if (reader.isEndElement()) {
            colour = QColor();
        } else if (reader.isCharacters()) {
            // A span never holds a line end.
            if (colour.isValid())
                lines.last().append(colouredRange(column, static_cast<int>(reader.text().size()), colour));
            for (const QChar character : reader.text()) {
                column = character == u'\n' ? 0 : column + 1;
                if (character == u'\n')
                    lines.emplace_back();
            }
        }
    }
    return reader.hasError() ? QList<LineColours>() : lines;
}

} // namespace

bool canHighlight()
{
    return !highlighterTool().isEmpty();
}

QList<LineColours> highlightCpp(const QString& text, const QString& theme, const Cancelled& cancelled)
{
    if (!canHighlight())
        return {};
    QList<LineColours> lines = coloursInHtml(htmlFromTool(asPrintableAscii(text), theme, cancelled));
    if (!lines.isEmpty())
        lines.resize(text.count(u'\n') + 1);
    return lines;
}

} // namespace propscope::ui

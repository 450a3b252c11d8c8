#include "ui/widgets/fixes/PreviewDialog.h"

#include "ui/widgets/parts/Paragraph.h"

#include <QApplication>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTextCursor>
#include <QVBoxLayout>

namespace propscope::ui {
namespace {

void appendDiff(QPlainTextEdit& view, const QString& diff)
{
    QTextCursor cursor(view.document());
    cursor.beginEditBlock();
    const QStringList lines = QString(diff).remove(u'\r').split(u'\n');
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const bool namesFile = lines[index].startsWith("--- ") && lines.value(index + 1).startsWith("+++ b/");
        const QString line = namesFile ? lines[++index].sliced(6) : lines[index];
        const Tone tone = namesFile               ? Tone::Accent
                          : line.startsWith(u'+') ? Tone::Good
                          : line.startsWith(u'-') ? Tone::Bad
                                                  : Tone::Muted;
        QTextCharFormat format;
        format.setForeground(toneColour(tone, view.palette()));
        format.setFontWeight(namesFile ? QFont::Bold : QFont::Normal);
        cursor.insertText((namesFile && !cursor.atStart() ? "\n" : "") + line + u'\n', format);
    }
    cursor.endEditBlock();
    view.moveCursor(QTextCursor::Start);
}

} // namespace

PreviewDialog::PreviewDialog(const QString& summary, const QString& diff, QWidget* parent) : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Apply Fixes"));
    auto* view = new QPlainTextEdit;
    view->setAccessibleName(tr("Changes"));
    view->setReadOnly(true);
    view->setLineWrapMode(QPlainTextEdit::NoWrap);
    view->setFont(fontOf(TextStyle::Code, font()));
    view->setTabStopDistance(4 * view->fontMetrics().horizontalAdvance(u' '));
    appendDiff(*view, diff);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* apply = buttons->addButton(tr("Apply"), QDialogButtonBox::AcceptRole);
    apply->setObjectName("apply");
    connect(buttons->addButton(tr("Copy as patch"), QDialogButtonBox::ActionRole), &QPushButton::clicked, this,
            [diff] { QApplication::clipboard()->setText(diff); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(new Paragraph(summary));
    layout->addWidget(view, 1);
    layout->addWidget(buttons);
    apply->setDefault(true);
    resize(860, 560);
}

} // namespace propscope::ui

#include "ui/source/SourceView.h"

#include "core/base/Decode.h"
#include "core/base/InputFile.h"
#include "core/base/QtText.h"
#include "core/readers/ReadContext.h"
#include "ui/source/CodeView.h"
#include "ui/source/Outline.h"
#include "ui/widgets/editor/EditorSettingsDialog.h"
#include "ui/widgets/parts/Paragraph.h"

#include <QBoxLayout>
#include <QFile>
#include <QScrollBar>
#include <QToolButton>

namespace propscope::ui {

struct SourcePage {
    Excerpt excerpt;
    Line marked;
    /// Why there is nothing to show.
    QString failure;
};

namespace {

SourcePage readSourcePage(const Project& project, Location location, Line centre)
{
    InputFile file(location.file->absolutePath);
    if (!file.isOpen())
        return {.failure = SourceView::tr("The file cannot be read: %1").arg(file.errorString())};
    if (std::cmp_greater(file.size(), kLargestTextFile))
        return {.failure = SourceView::tr("The file is over %1 MB, too large to show.").arg(kLargestTextFile >> 20)};
    const QByteArray bytes = file.read(file.size());
    std::string storage;
    return {excerptAround(decodeText(viewOf(bytes), storage, project.info().encoding),
                          centre.known() ? centre : location.line),
            location.line};
}

SourcePage outlinePage(const Project& project, Location location, const QString& member, Line centre)
{
    const Outline outline = outlineOf(project, location, member.toStdString());
    if (outline.text.empty())
        return {.failure = SourceView::tr("This file has no text to show, and no declarations were read from it.")};
    return {excerptAround(outline.text, centre.known() ? centre : outline.marked), outline.marked};
}

QString outlineRemark(const SourceFile& file)
{
    if (file.origin == Origin::BuiltIn)
        return SourceView::tr("Outline from the built-in engine facts");
    return file.contents->format == Format::Asset ? SourceView::tr("Outline of the asset")
                                                  : SourceView::tr("Outline from the saved report");
}

} // namespace

SourceView::SourceView(QWidget* parent) : QWidget(parent), m_code(new CodeView)
{
    m_code->setAccessibleName(tr("Source"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(createPathBar());
    layout->addWidget(m_code, 1);
    setFocusProxy(m_code);
    clear();
}

QWidget* SourceView::createPathBar()
{
    auto* bar = new QWidget;
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins(10, 1, 4, 1);
    m_path = new Paragraph({}, TextStyle::Quiet);
    m_path->setSingleLine();
    layout->addWidget(m_path, 1);
    m_remark = new QLabel;
    m_remark->setTextFormat(Qt::PlainText);
    m_remark->setForegroundRole(QPalette::PlaceholderText);
    layout->addWidget(m_remark);

    const auto addButton = [this, layout](const QString& title, const auto& action) {
        auto* button = new QToolButton;
        button->setText(title);
        button->setAutoRaise(true);
        layout->addWidget(button);
        connect(button, &QToolButton::clicked, this, action);
        return button;
    };
    m_earlier = addButton(tr("Earlier"), [this] { read(m_code->excerpt().first); });
    m_later = addButton(tr("Later"), [this] { read(m_code->excerpt().last); });
    m_open = addButton(tr("Open in editor"), [this] { openInEditor(); });
    return bar;
}

void SourceView::showLocation(ProjectPtr project, Location location, QString member)
{
    if (!project || !location.file) {
        clear();
        return;
    }
    // A link into an asset names no place in it, so the outline stays where it is.
    if (location.file != m_location.file || location.line.known() || !member.isEmpty())
        m_member = std::move(member);
    m_project = std::move(project);
    m_location = location;
    showPath();

    const SourceFile& file = *location.file;
    if (!m_shownPath.empty() && m_shownPath == file.absolutePath && m_shownContents == file.contents &&
        m_code->excerpt().holds(location.line)) {
        m_reading.cancel();
        m_code->markLine(location.line);
        return;
    }
    read({});
}

void SourceView::clear()
{
    m_reading.cancel();
    m_location = {};
    m_project.reset();
    showPath();
    showPage({.failure = tr("Select a property to see its source.")}, {});
}

void SourceView::openInEditor()
{
    if (!canOpenInEditor(m_location.file))
        return;
    const bool shown = !isLoading() && !m_shownPath.empty();
    openInExternalEditor(toQString(m_location.file->absolutePath), shown ? m_code->cursorLine() : m_location.line,
                         this);
}

void SourceView::read(Line centre)
{
    m_reading.start([this, project = m_project, location = m_location, member = m_member, centre](const Cancelled&) {
        const SourcePage page = hasNoText(*location.file) ? outlinePage(*project, location, member, centre)
                                                          : readSourcePage(*project, location, centre);
        return [this, page, centre] { showPage(page, centre); };
    });
}

void SourceView::showPage(const SourcePage& page, Line centre)
{
    const SourceFile* file = page.failure.isEmpty() ? m_location.file : nullptr;
    const bool isText = file && !hasNoText(*file);
    const bool wasEdited = isText && m_shownPath == file->absolutePath && page.excerpt.isWhole();
    const int scrolled = m_code->verticalScrollBar()->value();
    m_shownPath = isText ? file->absolutePath : std::string();
    m_shownContents = isText ? file->contents : nullptr;

    m_code->setPlaceholderText(page.failure);
    m_code->setExcerpt(page.excerpt, isText ? LineNumbers::Shown : LineNumbers::Hidden);
    if (wasEdited)
        m_code->verticalScrollBar()->setValue(scrolled);
    m_code->markLine(page.marked);
    m_code->scrollTo(centre);

    const Excerpt& excerpt = page.excerpt;
    m_earlier->setVisible(!excerpt.isWhole());
    m_later->setVisible(!excerpt.isWhole());
    m_earlier->setEnabled(excerpt.first.number > 1);
    m_later->setEnabled(excerpt.last < excerpt.lastOfFile);
    if (!excerpt.isWhole())
        m_remark->setText(tr("Lines %L1 to %L2 of %L3")
                              .arg(excerpt.first.number)
                              .arg(excerpt.last.number)
                              .arg(excerpt.lastOfFile.number));
    else
        m_remark->setText(file && !isText ? outlineRemark(*file) : QString());
}

void SourceView::showPath()
{
    const SourceFile* file = m_location.file;
    m_open->setEnabled(canOpenInEditor(file));
    const QString path = !file ? QString() : toQString(hasNoText(*file) ? file->path : m_location.toString());
    const qsizetype nameStart = path.lastIndexOf(u'/') + 1;
    m_path->setWords(path.first(nameStart));
    m_path->append(path.sliced(nameStart), TextStyle::Strong);
    m_path->setToolTip(file ? plainToolTip(toQString(file->absolutePath)) : QString());
}

} // namespace propscope::ui

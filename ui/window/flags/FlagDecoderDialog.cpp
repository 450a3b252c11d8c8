#include "ui/window/flags/FlagDecoderDialog.h"

#include "core/base/QtText.h"
#include "core/link/Linker.h"
#include "core/readers/dumps/textdump/FlagList.h"
#include "core/rules/Rules.h"
#include "ui/why/Pages.h"
#include "ui/widgets/parts/Page.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPlainTextEdit>

namespace propscope::ui {
namespace {

/// The rules judge properties, so the flags are given one: a float, in a class of which nothing else is known.
ProjectPtr projectWithFlags(PropertyFlags flags)
{
    auto contents = std::make_shared<FileContents>();
    contents->format = Format::TextDump;
    const std::vector<PropertyDecl> properties{
        {.name = "Value", .type = "float", .givenFlags = flags, .givenMask = PropertyFlags::all()}};
    contents->types.push_back({.name = "AYourActor",
                               .parent = "AActor",
                               .properties = contents->pool.keep(properties),
                               .gaps = {Gap::Functions, Gap::Accessors}});
    return linkProject({}, {SourceFile{.contents = std::move(contents)}});
}

Subject onlyPropertyOf(const Project& project)
{
    const Type& owner = project.types().front();
    return {&owner, {owner.properties.data()}};
}

/// Without fixes, which need a declaration to change.
void addDecodedAnswer(Page& page, const Project& project, Question question)
{
    const Explanation explanation = explain(Overlay(project), onlyPropertyOf(project), question);
    page.addBanner(markOf(explanation.verdict), explanation.headline.translated());
    addEvidence(page, explanation);
}

void addDecodedFlags(Page& page, const FlagList& list)
{
    addFlagsValue(page, list.flags);
    page.addList(list.unknownWords.size(), [words = list.unknownWords](Page& rows, std::size_t index) {
        rows.addRow(Mark::Caution,
                    FlagDecoderDialog::tr("%1 names no flag, and is left out.").arg(toQString(words[index])));
    });
    if (list.flags.empty())
        page.addRow(Mark::Info, FlagDecoderDialog::tr("No flag is set."));
    for (const PropertyFlag flag : flagsIn(list.flags))
        addFlagMeaning(page, flag);
}

} // namespace

FlagDecoderDialog::FlagDecoderDialog(const QString& text, QWidget* parent)
    : QDialog(parent), m_input(new QPlainTextEdit), m_meanings(new PageView), m_survival(new PageView)
{
    setWindowTitle(tr("Decode Flags"));
    m_input->setFont(codeFont());
    m_input->setTabChangesFocus(true);
    m_input->setFixedHeight(4 * m_input->fontMetrics().lineSpacing());
    m_input->setAccessibleName(tr("Flags to decode"));
    m_input->setPlaceholderText("CPF_Edit | CPF_Transient");
    m_input->setPlainText(text);
    m_input->moveCursor(QTextCursor::End);
    m_meanings->setAccessibleName(tr("Meanings"));
    m_survival->setAccessibleName(tr("Survival"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);

    auto* columns = new QHBoxLayout;
    columns->addWidget(m_meanings, 1);
    columns->addWidget(m_survival, 1);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_input);
    layout->addWidget(new StepRow(Mark::Caution,
                                  tr("Flags do not tell a property's type or its class's setters. They are judged here "
                                     "on a float named Value, under UE %1, with the setters unknown.")
                                      .arg(toQString(kNewestEngine.toString())),
                                  TextStyle::Quiet));
    layout->addLayout(columns, 1);
    layout->addWidget(buttons);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_input, &QPlainTextEdit::textChanged, this, &FlagDecoderDialog::decode);
    resize(900, 660);
    decode();
}

void FlagDecoderDialog::decode()
{
    const QString text = m_input->toPlainText();
    const auto list = parseFlagList(text.toStdString());
    m_project = list ? projectWithFlags(list->flags) : nullptr;
    const auto fill = [&](Page& page) {
        if (list) {
            addDecodedFlags(page, *list);
            page.addCaption(tr("Sequencer"));
            addDecodedAnswer(page, *m_project, Question::Sequencer);
        } else if (!text.trimmed().isEmpty()) {
            page.addRow(Mark::Caution, list.error().translated());
        } else {
            page.addRow({}, tr("Paste flag names, a PropertyFlags line from a dump, or a number."), TextStyle::Quiet);
        }
    };
    m_meanings->showPage(fill, Scroll::Keep);
    showSurvival();
}

void FlagDecoderDialog::showSurvival()
{
    const auto choose = [this](Question operation) {
        m_operation = operation;
        showSurvival();
    };
    const auto fill = [&](Page& page) {
        if (!m_project)
            return;
        page.addCaption(tr("Survival"));
        addJourneys(page, Overlay(*m_project), onlyPropertyOf(*m_project), m_operation, choose);
        page.addGap(10);
        addDecodedAnswer(page, *m_project, m_operation);
    };
    m_survival->showPage(fill, Scroll::Keep);
}

} // namespace propscope::ui

#include "ui/window/parts/HelpDialog.h"

#include "core/base/QtText.h"
#include "core/search/Query.h"
#include "ui/widgets/Metrics.h"
#include "ui/widgets/theme/Marks.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QLabel>
#include <QMessageBox>

namespace propscope::ui {
namespace {

QLabel* helpText(const QString& text, const QFont& font = {})
{
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setFont(font);
    return label;
}

QString verdictWords()
{
    QStringList words;
    for (const std::string& term : queryCompletions()) {
        if (term.starts_with("is:"))
            words << toQString(term).mid(3);
    }
    return words.join(", ");
}

} // namespace

HelpDialog::HelpDialog(QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Search Syntax and Marks"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 16, 20, 14);
    column->setSpacing(10);
    column->addWidget(helpText(tr("A search lists the properties for which every term holds"), boldFont(font())));
    column->addLayout(createSearchHelp());
    column->addSpacing(8);
    column->addWidget(helpText(tr("Marks"), boldFont(font())));
    column->addLayout(createMarkHelp());
    column->addWidget(buttons);
    resize(sizeHint().width(), heightForWidth(sizeHint().width()));
}

QLayout* HelpDialog::createSearchHelp()
{
    const std::pair<QString, QString> terms[] = {
        {"glow", tr("Part of the name, also as Details shows it, or of the type, the owner or the category. Types and "
                    "functions are found too.")},
        {"Flicker.Rate", tr("A member of a struct.")},
        {"~", tr("A struct whose members answer differently.")},
        {"is:animatable", tr("A verdict or a kind of property: %1.").arg(verdictWords())},
        {"flag:Interp", tr("The flag is set.")},
        {"type:float", tr("The type is, or holds, that one.")},
        {"in:AMyActor", tr("In that type, module or plugin.")},
        {"meta:ClampMin", tr("The property has that metadata.")},
        {"-flag:Transient", tr("A minus turns any term round.")},
    };
    // A form layout would cut off the lines that a label wraps to.
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(20);
    grid->setColumnStretch(1, 1);
    for (const auto& [term, meaning] : terms) {
        QLabel* explanation = helpText(meaning);
        explanation->setWordWrap(true);
        const int row = grid->rowCount();
        grid->addWidget(helpText(term, codeFont()), row, 0, Qt::AlignTop);
        grid->addWidget(explanation, row, 1);
    }
    return grid;
}

QLayout* HelpDialog::createMarkHelp()
{
    const std::pair<Mark, QString> marks[] = {
        {Mark::Yes, tr("Yes. The usual answer to a question is drawn faintly, so that the exceptions stand out.")},
        {Mark::No, tr("No. Click the cell for the reason and the fixes.")},
        {Mark::OrdinaryNo, tr("An ordinary no: the property never asked for this.")},
        {Mark::Partly, tr("A struct whose members do not all answer as it does.")},
        {Mark::Info, tr("The flag is set. A member in italics is plain C++ without UPROPERTY, and has no flags.")},
        {Mark::Unknown, tr("Unknown: something that decides it was not found.")},
    };
    auto* form = new QFormLayout;
    for (const auto& [mark, meaning] : marks) {
        auto* picture = new QLabel;
        picture->setPixmap(markIcon(mark).pixmap(16));
        form->addRow(picture, helpText(meaning));
    }
    return form;
}

void HelpDialog::showAbout(QWidget* parent)
{
    auto* box = new QMessageBox(parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle(tr("About Propscope"));
    box->setIconPixmap(QIcon(":/icons/propscope.png").pixmap(64));
    box->setTextFormat(Qt::PlainText);
    box->setText(QStringLiteral("Propscope " PROPSCOPE_VERSION));
    box->setInformativeText(
        tr("An inspector for Unreal Engine properties. It needs no engine, compiler or network.\n\nIt uses Qt %1 (LGPL "
           "3), "
           "simdjson (Apache 2.0), GLM (MIT), the work of The FreeType Project (FreeType License) and, for colours in "
           "source code, KDE syntax-highlighting (MIT). The download's licences folder has the texts.\n\nUnreal is a "
           "trademark of Epic Games, Inc., which has no part in Propscope.")
            .arg(qVersion()));
    box->open();
}

} // namespace propscope::ui

#include "ui/widgets/editor/EditorSettingsDialog.h"

#include "ui/widgets/parts/StepRow.h"

#include <QButtonGroup>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QRadioButton>
#include <QVBoxLayout>

#include <utility>

namespace propscope::ui {

EditorSettingsDialog::EditorSettingsDialog(QWidget* parent)
    : QDialog(parent), m_kinds(new QButtonGroup(this)), m_command(new QLineEdit), m_preview(new StepRow(Mark::Info, {}))
{
    setWindowTitle(tr("External Editor"));
    const ExternalEditor saved = ExternalEditor::saved();
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(new Paragraph(tr("Open source files in"), TextStyle::Strong));
    for (const auto& [kind, title] : {std::pair(EditorKind::VisualStudioCode, tr("&Visual Studio Code")),
                                      std::pair(EditorKind::Rider, tr("JetBrains &Rider")),
                                      std::pair(EditorKind::VisualStudio, tr("Visual &Studio")),
                                      std::pair(EditorKind::Custom, tr("A &command of my own:"))}) {
        auto* button = new QRadioButton(title);
        button->setChecked(kind == saved.kind);
        m_kinds->addButton(button, std::to_underlying(kind));
        layout->addWidget(button);
    }
    m_command->setText(saved.command);
    m_command->setFont(codeFont());
    m_command->setPlaceholderText("subl {file}:{line}");
    m_command->setAccessibleName(tr("Command"));
    layout->addWidget(m_command);
    layout->addWidget(
        new Paragraph(tr("{file} and {line} are filled in. Put quotes around a path with spaces. No shell is used."),
                      TextStyle::Quiet));
    layout->addWidget(m_preview);
    layout->addStretch();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    layout->addWidget(buttons);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_kinds, &QButtonGroup::idToggled, this, &EditorSettingsDialog::preview);
    connect(m_command, &QLineEdit::textChanged, this, &EditorSettingsDialog::preview);
    preview();
    resize(480, 320);
}

void EditorSettingsDialog::showFailure(const QString& reason)
{
    m_preview->setMark(Mark::Caution);
    m_preview->setWords(reason);
}

void EditorSettingsDialog::accept()
{
    chosen().save();
    QDialog::accept();
}

ExternalEditor EditorSettingsDialog::chosen() const
{
    return {static_cast<EditorKind>(m_kinds->checkedId()), m_command->text()};
}

void EditorSettingsDialog::preview()
{
    const ExternalEditor editor = chosen();
    m_command->setEnabled(editor.kind == EditorKind::Custom);
    const auto call = editor.callFor("Lamp.h", Line{42});
    if (!call) {
        showFailure(call.error());
        return;
    }
    m_preview->setMark(Mark::Yes);
    m_preview->setWords(tr("Would run: %1 %2").arg(call->program, call->arguments.join(u' ')));
}

void openInExternalEditor(const QString& file, Line line, QWidget* parent)
{
    const auto opened = ExternalEditor::saved().open(file, line);
    if (opened)
        return;
    auto* dialog = new EditorSettingsDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->showFailure(opened.error());
    QObject::connect(dialog, &QDialog::accepted, parent, [=] { openInExternalEditor(file, line, parent); });
    dialog->open();
}

} // namespace propscope::ui

#include "ui/targeting/Controls.h"

#include "core/base/QtText.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace propscope::ui {

void copyText(Text text)
{
    QGuiApplication::clipboard()->setText(toQString(text));
}

void addCopyActions(QMenu& menu, const std::function<targeting::Placement()>& source)
{
    using targeting::TextForm;
    for (const TextForm form : targeting::kTextForms) {
        if (form == TextForm::VectorToString || form == TextForm::Cpp)
            menu.addSeparator();
        QObject::connect(menu.addAction(textFormTitle(form).translated()), &QAction::triggered, &menu,
                         [source, form] { copyText(writeTransform(source(), form)); });
    }
}

QLabel* mutedLabel(const QString& text, QWidget* parent)
{
    auto* label = new QLabel(text, parent);
    label->setTextFormat(Qt::PlainText);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QToolButton* flatButton(const QString& text, QWidget* parent)
{
    auto* button = new QToolButton(parent);
    button->setText(text);
    button->setAutoRaise(true);
    return button;
}

QToolButton* menuButton(const QString& text, QMenu* menu, QWidget* parent)
{
    // The spaces make room for the style's arrow.
    QToolButton* button = flatButton(text + "  ", parent);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

} // namespace propscope::ui

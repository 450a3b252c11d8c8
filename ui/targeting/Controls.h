#pragma once

#include "core/targeting/text/TransformWriter.h"

#include <functional>

class QLabel;
class QMenu;
class QToolButton;
class QWidget;

namespace propscope::ui {

void copyText(Text text);
/// One action for each text form.
void addCopyActions(QMenu& menu, const std::function<targeting::Placement()>& source);

/// Plain text in the palette's muted colour.
QLabel* mutedLabel(const QString& text, QWidget* parent);
QToolButton* flatButton(const QString& text, QWidget* parent);
/// A flat button that opens the menu.
QToolButton* menuButton(const QString& text, QMenu* menu, QWidget* parent);

} // namespace propscope::ui

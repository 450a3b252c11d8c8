#pragma once

#include <QStringList>

class QFontMetrics;

namespace propscope::ui {

/// Shortens a name to `width`, keeping the part in which it differs from the most similar of its neighbours.
QString elidedAmong(const QString& name, const QStringList& neighbours, const QFontMetrics& metrics, int width);

} // namespace propscope::ui

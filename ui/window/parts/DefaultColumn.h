#pragma once

#include "core/model/Project.h"
#include "ui/matrix/MatrixColumn.h"

namespace propscope::ui {

/// The value that wins for each row's object, with its chain as the tooltip.
CellSource defaultColumnOf(const ProjectPtr& project);

} // namespace propscope::ui

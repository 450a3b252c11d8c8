#pragma once

#include "core/model/Project.h"
#include "core/targeting/Rigs.h"
#include "core/targeting/Uses.h"

#include <QWidget>

class QComboBox;
class QTabWidget;
class QToolButton;

namespace propscope::ui {

class Notice;
class ResultCard;
class SceneForm;
class SceneView;
class StepsBrowser;
class TargetsEdit;

/// The Targeting tab: a calculator for FGameplayAbilityTargetingLocationInfo.
class TargetingPage : public QWidget {
    Q_OBJECT

public:
    explicit TargetingPage(QWidget* parent = nullptr);

    /// May be null. The form keeps its values.
    void setProject(const ProjectPtr& project);
    /// On failure these three say why on the page, and the form keeps its values.
    bool openScene(const QString& path);
    bool saveScene(const QString& path);
    /// Takes a scene, the whole struct, or a transform for the literal.
    bool paste(const QString& text);

    targeting::Scene scene() const;
    /// The Undo button brings the present scene back.
    void replaceScene(const targeting::Scene& scene);

signals:
    void locationRequested(const propscope::Location& location);

private:
    QLayout* makeToolRow();
    QWidget* makeResultColumn();
    QWidget* makeTabs();

    void askToOpen();
    void askToSave();
    void undo();
    void chooseRig(int row);
    bool accept(const targeting::Result<targeting::Scene>& scene, const QString& success);
    void showScene(const targeting::Scene& scene);
    void showRigOf(const targeting::Scene& scene);
    void refresh();

    ProjectPtr m_project;
    std::vector<targeting::RigAsset> m_rigs;
    std::vector<targeting::Use> m_uses;
    std::vector<targeting::Scene> m_history;
    QString m_scenePath;

    QToolButton* m_undo = nullptr;
    QComboBox* m_rigChooser = nullptr;
    Notice* m_notice = nullptr;
    SceneForm* m_form = nullptr;
    ResultCard* m_result = nullptr;
    SceneView* m_view = nullptr;
    QTabWidget* m_tabs = nullptr;
    StepsBrowser* m_steps = nullptr;
    TargetsEdit* m_targets = nullptr;
    StepsBrowser* m_handles = nullptr;
    StepsBrowser* m_usesList = nullptr;
};

} // namespace propscope::ui

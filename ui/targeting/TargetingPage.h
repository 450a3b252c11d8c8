#pragma once

#include "core/model/Project.h"
#include "core/targeting/Presets.h"
#include "core/targeting/Rigs.h"
#include "core/targeting/Uses.h"

#include <QWidget>

class QComboBox;
class QLabel;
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
    /// Adds what the graphs make to the list of uses. An index of another project is ignored.
    void setUses(const UseIndexPtr& index);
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
    void choosePreset(targeting::Preset preset);
    void loadUse(std::size_t index);
    void listUses(const UseIndex* index);
    void chooseRig(int row);
    bool accept(const targeting::Result<targeting::Scene>& scene, const QString& success);
    void showScene(const targeting::Scene& scene);
    void showRigOf(const targeting::Scene& scene);
    void refresh();

    ProjectPtr m_project;
    std::vector<targeting::RigAsset> m_rigs;
    std::vector<targeting::Use> m_uses;
    std::vector<targeting::Scene> m_history;
    /// Outlasts a preset or a use that has no component.
    std::optional<targeting::Mesh> m_chosenMesh;
    QString m_scenePath;

    QToolButton* m_undo = nullptr;
    QComboBox* m_rigChooser = nullptr;
    QLabel* m_samples = nullptr;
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

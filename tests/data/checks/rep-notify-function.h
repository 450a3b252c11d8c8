#pragma once

UCLASS()
class ALamp : public AActor
{
	GENERATED_BODY()
public:
	UPROPERTY(ReplicatedUsing = OnRep_Glow)
	float Glow;
	void OnRep_Glow();
	UPROPERTY(ReplicatedUsing = OnRep_Heat)
	float Heat;
	UFUNCTION()
	bool OnRep_Heat();
	UPROPERTY(ReplicatedUsing = Refresh)
	float Smoke;

	// Near misses.
	UPROPERTY(ReplicatedUsing = OnRep_Oil)
	float Oil;
	UFUNCTION()
	void OnRep_Oil(float Old);
	UPROPERTY(ReplicatedUsing = OnRep_Owner)
	float Soot;
};

UCLASS()
class ATorch : public AFromAnotherPlugin
{
	GENERATED_BODY()
public:
	UPROPERTY(ReplicatedUsing = OnRep_NearMiss)
	float NearMiss;
};

UCLASS()
class AKeeperState : public APlayerState
{
	GENERATED_BODY()
public:
	// Near misses: the engine has the function.
	UPROPERTY(ReplicatedUsing = OnRep_PlayerName)
	FString Name;
	UPROPERTY(ReplicatedUsing = OnRep_PlayerName)
	FString PlayerName;
};

#pragma once

UCLASS()
class ALamp : public AActor
{
	GENERATED_BODY()
public:
	UPROPERTY(Replicated)
	float Forgotten;

	// Near misses.
	UPROPERTY(Replicated)
	float Glow;
	UPROPERTY(Replicated)
	float Heat;
	UPROPERTY(Replicated)
	float Oil;
};

UCLASS()
class AOpaque : public AActor
{
	GENERATED_BODY()
public:
	UPROPERTY(Replicated)
	float NearMiss;
};

UCLASS()
class AUnread : public AActor
{
	GENERATED_BODY()
public:
	void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override;
	UPROPERTY(Replicated)
	float NearMiss;
};

UCLASS()
class ANoList : public AActor
{
	GENERATED_BODY()
public:
	ANoList();
	UPROPERTY(Replicated)
	float Forgotten;
};

UCLASS()
class ANoConstructor : public AActor
{
	GENERATED_BODY()
public:
	UPROPERTY(Replicated)
	float Forgotten;
};

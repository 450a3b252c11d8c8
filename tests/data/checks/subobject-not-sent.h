#pragma once

UCLASS()
class UWick : public UObject
{
	GENERATED_BODY()
public:
};

UCLASS()
class ALamp : public AActor
{
	GENERATED_BODY()
public:
	UPROPERTY(Replicated)
	TObjectPtr<UWick> Forgotten;

	// Near misses.
	UPROPERTY(Replicated)
	TObjectPtr<UWick> Sent;
	UPROPERTY(Replicated)
	TObjectPtr<UStaticMesh> Asset;
	UPROPERTY(Replicated)
	TObjectPtr<UBoxComponent> Box;
};

UCLASS()
class AChandelier : public AActor
{
	GENERATED_BODY()
public:
	UPROPERTY(Replicated)
	TArray<TObjectPtr<UWick>> NearMiss;
};

package main

import (
	"context"
	"encoding/json"
	"fmt"
	"log"

	assemblyv1 "stillcart.example/client/gen/stillcart/assembly/v1"
)

const maxRounds = 8

// conversation is all that has to be stored between turns, and the two services that it needs.
type conversation struct {
	assembly assemblyv1.AssemblyServiceClient
	model    model

	role, fingerprint string
	messages          [][]byte
	contextDigest     string
	lastReplyID       string
}

// begin pins a new conversation to the role's current bundle.
func begin(ctx context.Context, assembly assemblyv1.AssemblyServiceClient, model model, role string) (*conversation, error) {
	found, err := assembly.GetDeployment(ctx, &assemblyv1.GetDeploymentRequest{Role: role, Brief: true})
	if err != nil {
		return nil, err
	}
	return &conversation{assembly: assembly, model: model, role: role, fingerprint: found.Deployment.Fingerprint}, nil
}

// turn answers one message. Every round of it is given the same facts.
func (c *conversation) turn(ctx context.Context, message string, facts *assemblyv1.TurnContext) error {
	if err := c.storeUser(message); err != nil {
		return err
	}
	for round := 1; round <= maxRounds; round++ {
		answer, err := c.round(ctx, facts, round == maxRounds)
		if err != nil {
			return err
		}
		fmt.Printf("round %d: cache_read=%d cache_write=%d uncached=%d\n",
			round, answer.Usage.CacheRead, answer.Usage.CacheWrite, answer.Usage.Uncached)

		var results []toolResult
		for _, block := range answer.blocks {
			switch block.Type {
			case "text":
				fmt.Println(block.Text)
			case "tool_use":
				result, err := c.call(ctx, block, facts)
				if err != nil {
					return err
				}
				results = append(results, result)
			}
		}
		if len(results) == 0 {
			return c.compact(ctx, answer.Usage.promptTokens())
		}
		if err := c.storeUser(results); err != nil {
			return err
		}
	}
	return fmt.Errorf("the model was still calling tools after %d rounds", maxRounds)
}

// round makes one model call and stores its reply. The last round may not call tools.
func (c *conversation) round(ctx context.Context, facts *assemblyv1.TurnContext, last bool) (*reply, error) {
	settings := &assemblyv1.RoundSettings{PreviousMessageId: new(c.lastReplyID)}
	if last {
		settings.ToolChoice = assemblyv1.ToolChoice_TOOL_CHOICE_NONE
	}
	request, err := c.assembly.Assemble(ctx, &assemblyv1.AssembleRequest{
		Role:                  c.role,
		Fingerprint:           c.fingerprint,
		Messages:              c.messages,
		Context:               facts,
		Round:                 settings,
		PreviousContextDigest: c.contextDigest,
	})
	if err != nil {
		return nil, err
	}
	for _, warning := range request.Warnings {
		log.Print(warning.Message)
	}
	c.apply(request.Edit)
	c.contextDigest = request.ContextDigest

	answer, err := c.model.post(ctx, request)
	if err != nil {
		return nil, err
	}
	c.store("assistant", answer.Content)
	c.lastReplyID = answer.ID
	return answer, nil
}

// call runs a tool and fences what it returns, since others can write to those records.
func (c *conversation) call(ctx context.Context, use block, facts *assemblyv1.TurnContext) (toolResult, error) {
	result := toolResult{Type: "tool_result", ToolUseID: use.ID}
	request := &assemblyv1.FenceRequest{Role: c.role, Fingerprint: c.fingerprint}
	if use.Name == "get_session_context" {
		request.Content = &assemblyv1.FenceRequest_Context{Context: facts}
	} else if output, err := runTool(use.Name, use.Input); err != nil {
		request.Content, result.IsError = &assemblyv1.FenceRequest_Text{Text: err.Error()}, true
	} else {
		request.Content = &assemblyv1.FenceRequest_Json{Json: output}
	}
	fenced, err := c.assembly.Fence(ctx, request)
	result.Content = fenced.GetText()
	return result, err
}

func (c *conversation) compact(ctx context.Context, promptTokens int64) error {
	compacted, err := c.assembly.Compact(ctx, &assemblyv1.CompactRequest{
		Role:         c.role,
		Fingerprint:  c.fingerprint,
		Messages:     c.messages,
		PromptTokens: &promptTokens,
	})
	if err != nil {
		return err
	}
	c.apply(compacted.Edit)
	return nil
}

func (c *conversation) apply(edit *assemblyv1.HistoryEdit) {
	for _, change := range edit.GetReplace() {
		c.messages[change.Index] = change.Message
	}
	c.messages = append(c.messages, edit.GetAppend()...)
}

// store keeps content byte for byte. A map would sort its keys and round its large numbers, and
// json.Marshal rewrites even a json.RawMessage.
func (c *conversation) store(role string, content json.RawMessage) {
	c.messages = append(c.messages, fmt.Appendf(nil, `{"role":%q,"content":%s}`, role, content))
}

func (c *conversation) storeUser(content any) error {
	encoded, err := json.Marshal(content)
	if err != nil {
		return err
	}
	c.store("user", encoded)
	return nil
}

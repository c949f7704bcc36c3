package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"

	assemblyv1 "stillcart.example/client/gen/stillcart/assembly/v1"
)

// A redirect is not followed, because it would take the key to another host.
var httpClient = &http.Client{
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

// model is a Messages API.
type model struct{ baseURL, key string }

type reply struct {
	ID      string          `json:"id"`
	Content json.RawMessage `json:"content"` // What is stored, signed thinking included.
	Usage   usage           `json:"usage"`
	blocks  []block         // Content again, for reading only.
}

type block struct {
	Type  string          `json:"type"`
	Text  string          `json:"text"`
	ID    string          `json:"id"`
	Name  string          `json:"name"`
	Input json.RawMessage `json:"input"`
}

type toolResult struct {
	Type      string `json:"type"`
	ToolUseID string `json:"tool_use_id"`
	Content   string `json:"content"`
	IsError   bool   `json:"is_error,omitempty"`
}

type usage struct {
	Uncached   int64 `json:"input_tokens"`
	CacheRead  int64 `json:"cache_read_input_tokens"`
	CacheWrite int64 `json:"cache_creation_input_tokens"`
}

func (u usage) promptTokens() int64 { return u.Uncached + u.CacheRead + u.CacheWrite }

// post sends the assembled body unchanged, with the headers that came with it.
func (m model) post(ctx context.Context, assembled *assemblyv1.AssembleResponse) (*reply, error) {
	url := strings.TrimSuffix(m.baseURL, "/") + "/v1/messages"
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, url, bytes.NewReader(assembled.Body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("content-type", "application/json")
	request.Header.Set("anthropic-version", "2023-06-01")
	request.Header.Set("x-api-key", m.key)
	for _, header := range assembled.Headers {
		request.Header.Set(header.Name, header.Value)
	}
	response, err := httpClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil {
		return nil, err
	}
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("the Messages API answered %s: %s", response.Status, body)
	}
	var answer reply
	if err := json.Unmarshal(body, &answer); err != nil {
		return nil, fmt.Errorf("reading the reply: %w", err)
	}
	if err := json.Unmarshal(answer.Content, &answer.blocks); err != nil {
		return nil, fmt.Errorf("reading the reply's content: %w", err)
	}
	return &answer, nil
}
